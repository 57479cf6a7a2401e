#pragma once

#include <cstddef>
#include <vector>

// One number for each cell, row after row.
using Grid = std::vector<int>;

inline constexpr int dead = 0;
inline constexpr int alive = 1;

struct Size {
  std::size_t height;
  std::size_t width;
};

inline std::size_t index_of(const Size& size, std::size_t row, std::size_t column) {
  return (row * size.width) + column;
}

// A strip is a cell with those to its left and right.
inline Grid add_across(const Size& size, const Grid& cells) {
  Grid strips(cells.size());
  for (std::size_t row = 0; row < size.height; ++row) {
    for (std::size_t column = 0; column < size.width; ++column) {
      const std::size_t left = (column + size.width - 1) % size.width;
      const std::size_t right = (column + 1) % size.width;
      strips[index_of(size, row, column)] = cells[index_of(size, row, left)] +
                                            cells[index_of(size, row, column)] +
                                            cells[index_of(size, row, right)];
    }
  }
  return strips;
}

// A square is three strips, one above another.
inline Grid add_down(const Size& size, const Grid& strips) {
  Grid squares(strips.size());
  for (std::size_t row = 0; row < size.height; ++row) {
    const std::size_t above = (row + size.height - 1) % size.height;
    const std::size_t below = (row + 1) % size.height;
    for (std::size_t column = 0; column < size.width; ++column) {
      squares[index_of(size, row, column)] = strips[index_of(size, above, column)] +
                                             strips[index_of(size, row, column)] +
                                             strips[index_of(size, below, column)];
    }
  }
  return squares;
}

// A square includes its middle cell, so a live cell survives at 3 or 4.
inline int next_state(int cell, int square_population) {
  return square_population == 3 || (square_population == 4 && cell == alive) ? alive : dead;
}

inline Grid tick(const Size& size, const Grid& cells) {
  const Grid squares = add_down(size, add_across(size, cells));
  Grid next(cells.size());
  for (std::size_t index = 0; index < cells.size(); ++index) {
    next[index] = next_state(cells[index], squares[index]);
  }
  return next;
}
