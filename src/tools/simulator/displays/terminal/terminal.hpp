#pragma once

#include "simulator/displays/terminal/controls.hpp"

namespace displays {

// On the whole screen if there is one, and otherwise as plain frames on standard output. Answers
// whether it ended because nothing changes.
bool play(MovingScene& scene, const Controls& controls, std::int64_t generations);

}  // namespace displays
