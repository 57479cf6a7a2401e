#pragma once

#include "census.hpp"
#include "region.hpp"

inline Region tick(const Region& living) {
  const Condition survival{2, 3};
  const Condition birth{3};
  const Census census{living};
  const auto survivors = census.where(survival).inside(living);
  const auto newborn = census.where(birth).outside(living);
  return survivors.with(newborn);
}
