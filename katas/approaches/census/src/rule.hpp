#pragma once

#include <stdexcept>
#include <utility>

#include "neighbour_count.hpp"
#include "transition.hpp"

namespace census {

// Which neighbour counts bring a dead cell to life, and which keep a live one alive.
class Rule {
 public:
  static Rule conway() { return Rule{Birth{3_neighbours}, Survival{2_neighbours, 3_neighbours}}; }

  Rule(Birth birth, Survival survival) : birth_(std::move(birth)), survival_(std::move(survival)) {
    if (allows_birth(0_neighbours)) {
      throw std::invalid_argument{"birth with no neighbours (B0) would fill the infinite plane"};
    }
  }

  bool allows_birth(NeighbourCount count) const { return birth_.happens_at(count); }
  bool allows_survival(NeighbourCount count) const { return survival_.happens_at(count); }

  bool operator==(const Rule&) const = default;

 private:
  Birth birth_;
  Survival survival_;
};

}  // namespace census
