#include "design.hpp"

// Passes each call on to the design whose tag is CHOSEN. So `dojo compare` compiles the tests once,
// and only this file for each design. The linker drops the calls that a program does not make.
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

template <>
Cells Adapter<Chosen>::highlife(const Cells& seed, Board board, int ticks) {
  return Adapter<CHOSEN>::highlife(seed, board, ticks);
}

template <>
Cells Adapter<Chosen>::torus(const Cells& seed, Board board, int ticks) {
  return Adapter<CHOSEN>::torus(seed, board, ticks);
}

template <>
Brain Adapter<Chosen>::brians_brain(const Brain& seed, Board board, int ticks) {
  return Adapter<CHOSEN>::brians_brain(seed, board, ticks);
}

}  // namespace design
