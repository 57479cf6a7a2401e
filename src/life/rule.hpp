#pragma once

#include "life/neighbour_count.hpp"
#include "life/transition.hpp"

namespace life {

class Rule {
 public:
  static Rule conway() { return Rule{Birth{3_neighbours}}; }

  explicit Rule(const Birth& /*birth*/) {}

  static bool allows_birth(NeighbourCount neighbours) { return neighbours == 3_neighbours; }
  static bool allows_survival(NeighbourCount neighbours) {
    return neighbours == 2_neighbours || neighbours == 3_neighbours;
  }
};

}  // namespace life
