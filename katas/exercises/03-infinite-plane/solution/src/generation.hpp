#pragma once

#include <algorithm>
#include <set>

#include "cell.hpp"
#include "neighbourhood.hpp"
#include "position.hpp"

class Generation {
 public:
  Cell at(Position position) const {
    return living_.contains(position) ? Cell::alive() : Cell::dead();
  }

  Generation with(Position position) const {
    auto larger = *this;
    larger.living_.insert(position);
    return larger;
  }

  int living_in(const Neighbourhood& neighbourhood) const {
    const auto is_alive = [this](Position position) { return at(position).is_alive(); };
    return static_cast<int>(std::ranges::count_if(neighbourhood, is_alive));
  }

  // Everywhere else is dead and has no live neighbour, and no rule gives birth there.
  std::set<Position> candidates() const {
    auto positions = living_;
    for (const auto position : living_) {
      const Neighbourhood around{position};
      positions.insert(around.begin(), around.end());
    }
    return positions;
  }

  bool operator==(const Generation&) const = default;

 private:
  std::set<Position> living_;
};
