#pragma once

#include "simulator/plane/pattern.hpp"
#include "simulator/server/routes.hpp"

namespace canvas {

// Refuses an opening pattern that is too large for the page.
Routes life_routes(const plane::Pattern& opening);

}  // namespace canvas
