#pragma once

#include <set>
#include <string>

#include "checker/tricks/index.hpp"

namespace calisthenics {

// What must all be true for a condition to hold, or not to. Conditions that mean the same come out
// the same:
// `!(a < b)` and `b <= a`, or `alive == false` and `not alive`.
using Claims = std::set<std::string>;

Claims claims_of(const Node& condition, bool holds, const Index& index);

}  // namespace calisthenics
