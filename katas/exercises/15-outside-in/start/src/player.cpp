#include "player.hpp"

// Write only what a failing test asks for.
void Player::play(const Generation& /*seed*/, int /*frames*/,
                  std::chrono::milliseconds /*interval*/) {}
