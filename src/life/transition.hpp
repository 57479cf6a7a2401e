#pragma once

#include <initializer_list>

#include "life/neighbour_count.hpp"

namespace life {

class Birth {
 public:
  Birth(std::initializer_list<NeighbourCount> /*counts*/) {}
};

}  // namespace life
