#pragma once

#include "torus.hpp"

inline constexpr int dead = 0;
inline constexpr int alive = 1;

// A strip is a cell with those to its left and right.
inline Torus strip_populations(const Torus& cells) {
  return cells.filled_by([&](Position middle) {
    return cells.at(middle.left()) + cells.at(middle) + cells.at(middle.right());
  });
}

// A square is three strips, one above another. Squares share strips, which saves additions.
inline Torus square_populations(const Torus& cells) {
  const auto strips = strip_populations(cells);
  return strips.filled_by([&](Position middle) {
    return strips.at(middle.above()) + strips.at(middle) + strips.at(middle.below());
  });
}

inline bool lives_next(int cell, int neighbours) {
  return cell == alive ? neighbours == 2 || neighbours == 3 : neighbours == 3;
}

inline Torus tick(const Torus& cells) {
  const auto squares = square_populations(cells);
  return cells.filled_by([&](Position position) {
    const int cell = cells.at(position);
    const int neighbours = squares.at(position) - cell;
    return lives_next(cell, neighbours) ? alive : dead;
  });
}
