#pragma once

#include <algorithm>
#include <set>

#include "position.hpp"

// An endless plane, stored as the positions of its live cells.
class Universe {
 public:
  void add(Position position) { living_.insert(position); }

  const std::set<Position>& living() const { return living_; }

  Universe next() const {
    Universe universe;
    for (const auto position : within_reach()) {
      if (lives_next(position)) {
        universe.add(position);
      }
    }
    return universe;
  }

 private:
  // A cell with no live neighbour cannot live next.
  std::set<Position> within_reach() const {
    std::set<Position> found;
    for (const auto position : living_) {
      found.merge(position.neighbours());
    }
    return found;
  }

  bool lives_next(Position position) const {
    const auto is_alive = [this](Position other) { return living_.contains(other); };
    const auto count = std::ranges::count_if(position.neighbours(), is_alive);
    return is_alive(position) ? count == 2 || count == 3 : count == 3;
  }

  std::set<Position> living_;
};
