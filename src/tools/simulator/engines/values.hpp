#pragma once

#include "simulator/engines/engine.hpp"

namespace engines {

// The kata's own tick.
std::unique_ptr<Engine> start_values(const plane::Pattern& pattern, const Plan& plan);

}  // namespace engines
