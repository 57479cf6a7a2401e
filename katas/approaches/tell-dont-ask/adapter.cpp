#include "board.hpp"
#include "design.hpp"
#include "game.hpp"

namespace design {
namespace {

struct Transcript final : tell_dont_ask::Canvas {
  void paint_alive(int row, int col) override { living.insert({row, col}); }
  void paint_dead(int /*row*/, int /*col*/) override {}

  Cells living;
};

struct Nobody final : tell_dont_ask::Spectator {
  void settled_after(int /*steps*/) override {}
  void ran_out_of_steps() override {}
};

void place_all(tell_dont_ask::Board& board, const Cells& cells, const tell_dont_ask::State& state) {
  for (const auto [row, column] : cells) {
    board.place(static_cast<int>(row), static_cast<int>(column), state);
  }
}

Transcript played(tell_dont_ask::Board& board, int ticks) {
  Nobody spectator;
  tell_dont_ask::Game{}.run(board, ticks, spectator);
  Transcript transcript;
  board.paint(transcript);
  return transcript;
}

}  // namespace

template <>
Extent Adapter<TellDontAsk>::extent() {
  return Extent::bounded;
}

template <>
Cells Adapter<TellDontAsk>::advance(const Cells& seed, Board board, int ticks) {
  tell_dont_ask::Board cells{board.rows, board.columns};
  place_all(cells, seed, tell_dont_ask::alive());
  return played(cells, ticks).living;
}

}  // namespace design
