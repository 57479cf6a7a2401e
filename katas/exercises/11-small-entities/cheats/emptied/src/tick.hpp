#pragma once

#include "universe.hpp"

inline Universe tick(const Universe& /*universe*/) {
  return {};
}
