#pragma once

#include "displays/canvas/routes.hpp"
#include "notation/pattern.hpp"

namespace canvas {

// Refuses an opening pattern that is too large for the page.
Routes life_routes(const notation::Pattern& opening);

}  // namespace canvas
