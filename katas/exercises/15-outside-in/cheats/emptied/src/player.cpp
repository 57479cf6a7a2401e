#include "player.hpp"

void Player::play(const Generation& /*seed*/, int /*frames*/,
                  std::chrono::milliseconds /*interval*/) {}
