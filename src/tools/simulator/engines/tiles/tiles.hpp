#pragma once

#include "simulator/engines/engine.hpp"

namespace engines {

// Rows of bits, worked on only where something is changing. See docs/tiles.md.
std::unique_ptr<Engine> start_tiles(const plane::Pattern& pattern, const Plan& plan);

}  // namespace engines
