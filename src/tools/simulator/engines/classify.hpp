#pragma once

#include <cstdint>
#include <string_view>

#include "simulator/engines/engine.hpp"

namespace engines {

enum class Fate { dies, still_life, oscillator, spaceship, unsettled };

struct Classification {
  Fate fate = Fate::unsettled;
  std::int64_t generation = 0;  // The first of the cycle, or the last one tried.
  std::int64_t period = 0;
  plane::Point displacement{};

  bool operator==(const Classification&) const = default;
};

// Runs until the whole pattern takes a shape that it has had before, or to generation `limit`.
// Along a side that a board bounds, it must also be back in the same place.
Classification classify(const plane::Pattern& seed, std::int64_t limit, const Plan& plan = {});

std::string_view name_of(Fate fate);

}  // namespace engines
