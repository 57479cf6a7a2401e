#include "game.hpp"

namespace tell_dont_ask {

void Game::run(Board& board, int max_steps, Spectator& spectator) {
  for (int steps = 0; steps < max_steps; steps++) {
    changed_ = false;
    board.step(*this);
    if (!changed_) {
      spectator.settled_after(steps + 1);
      return;
    }
  }
  spectator.ran_out_of_steps();
}

void Game::cell_changed() {
  changed_ = true;
}

}  // namespace tell_dont_ask
