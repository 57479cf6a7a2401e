#pragma once

#include <vector>

#include "universe.hpp"

inline bool lives_next(const Universe& universe, Position position) {
  auto neighbours = universe.living_in(Rectangle::around(position));
  std::erase(neighbours, position);
  const auto count = neighbours.size();
  return universe.is_alive(position) ? count == 2 || count == 3 : count == 3;
}

inline Universe tick(const Universe& universe) {
  const auto within_reach = universe.extent().widened();
  Universe next;
  for (const auto position : within_reach.positions()) {
    if (lives_next(universe, position)) {
      next.add(position);
    }
  }
  return next;
}
