#pragma once

#include <unordered_map>
#include <unordered_set>

#include "position.hpp"

// The rules make no difference between four neighbours and more.
enum class Neighbours { none, one, two, three, too_many };

inline Neighbours one_more_than(Neighbours count) {
  return count == Neighbours::too_many ? count
                                       : static_cast<Neighbours>(static_cast<int>(count) + 1);
}

inline bool allows_survival(Neighbours count) {
  return count == Neighbours::two || count == Neighbours::three;
}

inline bool allows_birth(Neighbours count) {
  return count == Neighbours::three;
}

// The positions of the live cells.
using World = std::unordered_set<Position>;

inline std::unordered_map<Position, Neighbours> census_of(const World& world) {
  std::unordered_map<Position, Neighbours> census;
  for (const auto position : world) {
    for (const auto neighbour : neighbours_of(position)) {
      auto& count = census[neighbour];
      count = one_more_than(count);
    }
  }
  return census;
}

inline World tick(const World& world) {
  World next;
  for (const auto& [position, count] : census_of(world)) {
    if (world.contains(position) ? allows_survival(count) : allows_birth(count)) {
      next.insert(position);
    }
  }
  return next;
}
