#pragma once

#include "generation.hpp"
#include "rule.hpp"

inline Generation tick(const Generation& /*now*/, const Rule& /*rule*/) {
  return {};
}
