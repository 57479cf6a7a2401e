#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <valarray>
#include <vector>

// A cell is 1 for alive and 0 for dead, so that cells can be added up.
using Row = std::valarray<std::size_t>;

// A board whose opposite edges are joined.
using Grid = std::vector<Row>;

inline constexpr std::array<std::array<std::size_t, 9>, 2> next_state{{
    {0, 0, 0, 1, 0, 0, 0, 0, 0},  // A dead cell, with 0 to 8 live neighbours.
    {0, 0, 1, 1, 0, 0, 0, 0, 0},  // A live cell.
}};

inline Grid rolled_up(Grid grid) {
  std::ranges::rotate(grid, std::ranges::next(grid.begin(), 1, grid.end()));
  return grid;
}

inline Grid rolled_down(Grid grid) {
  std::ranges::rotate(grid, std::ranges::prev(grid.end(), 1, grid.begin()));
  return grid;
}

inline Row next_row(const Row& above, const Row& middle, const Row& below) {
  const Row columns = above + middle + below;
  const Row neighbours = columns.cshift(-1) + columns + columns.cshift(1) - middle;
  Row next(middle.size());
  for (std::size_t column = 0; column < middle.size(); ++column) {
    next[column] = next_state.at(middle[column]).at(neighbours[column]);
  }
  return next;
}

inline Grid tick(const Grid& cells) {
  const auto above = rolled_down(cells);
  const auto below = rolled_up(cells);
  Grid next;
  for (std::size_t row = 0; row < cells.size(); ++row) {
    next.push_back(next_row(above[row], cells[row], below[row]));
  }
  return next;
}
