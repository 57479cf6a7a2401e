#pragma once

#include "region.hpp"

inline Region tick(const Region& /*living*/) {
  return {};
}
