#pragma once

#include "simulator/server/routes.hpp"

namespace canvas {

// A world travels as its values in reading order, each a float as this machine stores it.
Routes lenia_routes();

}  // namespace canvas
