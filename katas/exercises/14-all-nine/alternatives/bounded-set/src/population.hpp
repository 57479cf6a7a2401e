#pragma once

#include <algorithm>
#include <set>

#include "bounds.hpp"
#include "neighbourhood.hpp"
#include "position.hpp"

// The live cells of an endless plane.
class Population {
 public:
  void add(Position position) { positions_.insert(position); }

  bool contains(Position position) const { return positions_.contains(position); }

  Population next() const {
    Population living;
    living.positions_ = candidates();
    std::erase_if(living.positions_, [this](Position place) { return !lives_next(place); });
    return living;
  }

  Population within(Bounds bounds) const {
    auto inside = *this;
    std::erase_if(inside.positions_, [bounds](Position place) { return !bounds.contains(place); });
    return inside;
  }

 private:
  // A cell with no live neighbour cannot live next.
  std::set<Position> candidates() const {
    std::set<Position> found;
    for (const auto position : positions_) {
      const Neighbourhood around{position};
      found.insert(around.begin(), around.end());
    }
    return found;
  }

  bool lives_next(Position centre) const {
    const auto is_alive = [this](Position place) { return contains(place); };
    const auto count = std::ranges::count_if(Neighbourhood{centre}, is_alive);
    return is_alive(centre) ? count == 2 || count == 3 : count == 3;
  }

  std::set<Position> positions_;
};
