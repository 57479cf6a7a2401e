#pragma once

#include "generation.hpp"
#include "rule.hpp"

namespace census {

// One step of time. Every cell is judged on the old generation, so all change at the same moment.
Generation tick(const Generation& generation, const Rule& rule = Rule::conway());

}  // namespace census
