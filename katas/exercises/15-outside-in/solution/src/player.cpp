#include "player.hpp"

void Player::play(const Generation& seed, int frames, std::chrono::milliseconds interval) {
  auto generation = seed;
  for (int frame = 1; frame <= frames && display_.is_open(); ++frame) {
    display_.show(generation);
    if (frame == frames || generation.is_empty()) {
      return;
    }
    generation = generation.next();
    clock_.wait(interval);
  }
}
