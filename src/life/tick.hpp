#pragma once

#include "life/generation.hpp"
#include "life/rule.hpp"

namespace life {

// One step of time. Every cell is judged on the old generation, so all change at the same moment.
Generation tick(const Generation& generation, const Rule& rule = Rule::conway());

}  // namespace life
