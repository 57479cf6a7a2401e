#pragma once

#include "simulator/engines/engine.hpp"

namespace engines {

// Tiles or hashlife, whichever is proving faster. See docs/engines.md.
std::unique_ptr<Engine> start_automatic(const plane::Pattern& pattern, const Plan& plan);

}  // namespace engines
