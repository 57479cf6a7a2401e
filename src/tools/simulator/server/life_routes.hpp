#pragma once

#include "simulator/notation/pattern.hpp"
#include "simulator/server/routes.hpp"

namespace canvas {

// Refuses an opening pattern that is too large for the page.
Routes life_routes(const notation::Pattern& opening);

}  // namespace canvas
