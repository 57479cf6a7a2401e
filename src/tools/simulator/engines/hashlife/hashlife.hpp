#pragma once

#include "simulator/engines/engine.hpp"

namespace engines {

// Equal squares are shared, and their futures remembered. See docs/hashlife.md.
std::unique_ptr<Engine> start_hashlife(const plane::Pattern& pattern, const Plan& plan);

}  // namespace engines
