#include "fixed_board.hpp"

// Passes each call on to the design whose tag is CHOSEN. So `dojo compare` compiles the tests once,
// and only this file for each design.
namespace design {

struct Chosen;
struct CHOSEN;

template <>
Extent Adapter<Chosen>::extent() {
  return Adapter<CHOSEN>::extent();
}

template <>
Cells Adapter<Chosen>::advance(const Cells& seed, Board board, int ticks) {
  return Adapter<CHOSEN>::advance(seed, board, ticks);
}

#ifdef WITH_highlife
template <>
Cells Adapter<Chosen>::highlife(const Cells& seed, Board board, int ticks) {
  return Adapter<CHOSEN>::highlife(seed, board, ticks);
}
#endif

#ifdef WITH_torus
template <>
Cells Adapter<Chosen>::torus(const Cells& seed, Board board, int ticks) {
  return Adapter<CHOSEN>::torus(seed, board, ticks);
}
#endif

#ifdef WITH_brians_brain
template <>
Brain Adapter<Chosen>::brians_brain(const Brain& seed, Board board, int ticks) {
  return Adapter<CHOSEN>::brians_brain(seed, board, ticks);
}
#endif

}  // namespace design

std::optional<design::Board> contract::fixed_board() {
#ifdef HAS_FIXED_BOARD
  return design::Adapter<design::CHOSEN>::fixed_board();
#else
  return std::nullopt;
#endif
}
