#pragma once

#include <algorithm>
#include <cstddef>

#include "geometry.hpp"

// A board whose opposite edges are joined.
class Torus {
 public:
  Torus(int height, int width) : rows_{height}, columns_{width} {}

  Cells tick(const Cells& living) const {
    Cells next;
    for (int row = 0; row < rows_.length; ++row) {
      for (int column = 0; column < columns_.length; ++column) {
        if (lives_next(living, {row, column})) {
          next.insert({row, column});
        }
      }
    }
    return next;
  }

 private:
  bool lives_next(const Cells& living, Position position) const {
    const auto neighbours = live_neighbours(living, position);
    const bool alive = living.contains(position);
    bool lives = false;
    if (alive) {
      lives = neighbours == 2 || neighbours == 3;
    }
    if (!alive) {
      lives = neighbours == 3;
    }
    return lives;
  }

  std::ptrdiff_t live_neighbours(const Cells& living, Position position) const {
    return std::ranges::count_if(
        compass, [&](Direction way) { return living.contains(step(position, way)); });
  }

  Position step(Position from, Direction way) const {
    return {rows_.step(from.row, way.down), columns_.step(from.column, way.right)};
  }

  Ring rows_;
  Ring columns_;
};
