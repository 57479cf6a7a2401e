#pragma once

#include "generation.hpp"

inline Generation tick(const Generation& /*now*/) {
  return {};
}
