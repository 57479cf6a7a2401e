#include "game.hpp"

namespace tell_dont_ask {

int Game::run(Board& board, int max_steps, Spectator& /*spectator*/) {
  int steps = 0;
  while (steps < max_steps) {
    steps++;
    changed_ = false;
    board.step(*this);
    if (!changed_) {
      break;
    }
  }
  return steps;
}

void Game::cell_changed() {
  changed_ = true;
}

}  // namespace tell_dont_ask
