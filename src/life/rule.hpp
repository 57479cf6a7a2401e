#pragma once

#include "life/neighbour_count.hpp"

namespace life {

class Rule {
 public:
  static bool allows_birth(NeighbourCount neighbours) { return neighbours == NeighbourCount{3}; }
  static bool allows_survival(NeighbourCount neighbours) {
    return neighbours == NeighbourCount{2} || neighbours == NeighbourCount{3};
  }
};

}  // namespace life
