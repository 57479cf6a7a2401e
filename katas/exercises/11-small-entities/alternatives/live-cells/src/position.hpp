#pragma once

#include <compare>
#include <set>

struct Position {
  int row;
  int column;

  std::set<Position> neighbours() const {
    std::set<Position> around;
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        around.insert({row + down, column + right});
      }
    }
    around.erase(*this);
    return around;
  }

  auto operator<=>(const Position&) const = default;
};
