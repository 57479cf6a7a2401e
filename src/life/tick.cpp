#include "life/tick.hpp"

#include <algorithm>
#include <array>
#include <ranges>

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
  const auto is_alive = [&](Position neighbour) { return cells.contains(neighbour); };
  return static_cast<int>(std::ranges::count_if(neighbours_of(position), is_alive));
}

Cells candidates_in(const Cells& cells) {
  Cells candidates = cells;
  for (const auto position : cells) {
    const auto neighbours = neighbours_of(position);
    candidates.insert(neighbours.begin(), neighbours.end());
  }
  return candidates;
}

}  // namespace

Cells tick(const Cells& cells) {
  const auto lives_next = [&](Position position) {
    const int count = live_neighbours(cells, position);
    return count == 3 || (count == 2 && cells.contains(position));
  };
  const auto candidates = candidates_in(cells);
  auto next = candidates | std::views::filter(lives_next);
  return {next.begin(), next.end()};
}

}  // namespace life
