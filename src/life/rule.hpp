#pragma once

#include "life/neighbour_count.hpp"

namespace life {

class Rule {
 public:
  static bool allows_birth(NeighbourCount neighbours) { return neighbours == 3_neighbours; }
  static bool allows_survival(NeighbourCount neighbours) {
    return neighbours == 2_neighbours || neighbours == 3_neighbours;
  }
};

}  // namespace life
