#pragma once

#include "life/generation.hpp"
#include "life/rule.hpp"

namespace life {

Generation tick(const Generation& generation, const Rule& rule = Rule::conway());

}  // namespace life
