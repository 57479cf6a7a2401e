#pragma once

#include <algorithm>
#include <cstddef>
#include <set>

#include "area.hpp"

struct Board {
  Area area;
  std::set<Position> living;

  bool is_alive(Position position) const { return living.contains(position); }

  std::ptrdiff_t live_neighbours(Position centre) const {
    const auto is_live_neighbour = [&](Position other) {
      return other != centre && is_alive(other);
    };
    return std::ranges::count_if(Area::around(centre).positions(), is_live_neighbour);
  }
};
