#pragma once

#include <string>

#include "simulator/displays/images/shot.hpp"

namespace displays {

// Runs the scene into the bytes of an animated GIF that loops for ever.
std::string gif(MovingScene& scene, const Shot& shot);

}  // namespace displays
