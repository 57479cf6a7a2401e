#include "life/tick.hpp"

#include <array>

namespace life {
namespace {

std::array<Position, 8> neighbours_of(Position position) {
  const auto [row, column] = position;
  return {{{row - 1, column - 1},
           {row - 1, column},
           {row - 1, column + 1},
           {row, column - 1},
           {row, column + 1},
           {row + 1, column - 1},
           {row + 1, column},
           {row + 1, column + 1}}};
}

int live_neighbours(const Cells& cells, Position position) {
  int count = 0;
  for (const auto neighbour : neighbours_of(position)) {
    if (cells.contains(neighbour)) {
      ++count;
    }
  }
  return count;
}

}  // namespace

Cells tick(const Cells& cells) {
  Cells candidates = cells;
  for (const auto position : cells) {
    const auto neighbours = neighbours_of(position);
    candidates.insert(neighbours.begin(), neighbours.end());
  }
  Cells next;
  for (const auto position : candidates) {
    const int count = live_neighbours(cells, position);
    if (count == 3 || (count == 2 && cells.contains(position))) {
      next.insert(position);
    }
  }
  return next;
}

}  // namespace life
