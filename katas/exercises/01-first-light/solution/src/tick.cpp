#include "tick.hpp"

#include <algorithm>
#include <vector>

namespace {

std::vector<Position> neighbours_of(Position centre) {
  const auto [row, column] = centre;
  return {{row - 1, column - 1}, {row - 1, column},    {row - 1, column + 1},
          {row, column - 1},     {row, column + 1},    {row + 1, column - 1},
          {row + 1, column},     {row + 1, column + 1}};
}

bool lives_next(const Cells& living, Position position) {
  const auto is_alive = [&](Position other) { return living.contains(other); };
  const auto count = std::ranges::count_if(neighbours_of(position), is_alive);
  return is_alive(position) ? count == 2 || count == 3 : count == 3;
}

}  // namespace

Cells tick(const Cells& living) {
  Cells next;
  // Whatever lives next has live neighbours now, so it is itself the neighbour of a live cell.
  for (const auto position : living) {
    for (const auto candidate : neighbours_of(position)) {
      if (lives_next(living, candidate)) {
        next.insert(candidate);
      }
    }
  }
  return next;
}
