#pragma once

#include <map>

#include "generation.hpp"
#include "neighbourhood.hpp"

inline Generation tick(const Generation& now) {
  std::map<Position, int> counts;
  for (const auto position : now.get_cells()) {
    for (const auto nbr : Neighbourhood{position}) {
      ++counts[nbr];
    }
  }
  Generation next;
  for (const auto& [position, count] : counts) {
    const bool is_alive = now.get_cells().contains(position);
    if (is_alive ? count == 2 || count == 3 : count == 3) {
      next.add(position);
    }
  }
  return next;
}
