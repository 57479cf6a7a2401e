#pragma once

#include <string>

#include "simulator/displays/images/shot.hpp"

namespace displays {

// Runs the scene into an SVG of numbered generations side by side, in as many rows as they need.
std::string strip(MovingScene& scene, const Shot& shot);

}  // namespace displays
