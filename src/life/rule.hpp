#pragma once

#include <utility>

#include "life/neighbour_count.hpp"
#include "life/transition.hpp"

namespace life {

class Rule {
 public:
  static Rule conway() { return Rule{Birth{3_neighbours}, Survival{2_neighbours, 3_neighbours}}; }

  Rule(Birth birth, const Survival& /*survival*/) : birth_(std::move(birth)) {}

  bool allows_birth(NeighbourCount neighbours) const { return birth_.happens_at(neighbours); }
  static bool allows_survival(NeighbourCount neighbours) {
    return neighbours == 2_neighbours || neighbours == 3_neighbours;
  }

 private:
  Birth birth_;
};

}  // namespace life
