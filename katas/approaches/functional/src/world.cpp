#include "world.hpp"

#include <ranges>
#include <utility>

namespace functional {

std::array<Cell, 8> neighbours(Cell cell) {
  const auto [row, column] = cell;
  // clang-format off
  return {{{row - 1, column - 1}, {row - 1, column}, {row - 1, column + 1},
           {row,     column - 1},                    {row,     column + 1},
           {row + 1, column - 1}, {row + 1, column}, {row + 1, column + 1}}};
  // clang-format on
}

std::map<Cell, int> neighbour_counts(const World& world) {
  std::map<Cell, int> counts;
  for (const Cell& cell : world | std::views::transform(neighbours) | std::views::join) {
    ++counts[cell];
  }
  return counts;
}

bool lives_next(bool alive, int count) {
  return count == 3 || (alive && count == 2);
}

World next_generation(const World& world) {
  const auto lives = [&](const auto& counted) {
    return lives_next(world.contains(counted.first), counted.second);
  };
  auto cells = neighbour_counts(world) | std::views::filter(lives) | std::views::keys;
  return {cells.begin(), cells.end()};
}

Outcome run(World world, int max_steps) {
  int steps = 0;
  bool changed = true;
  while (changed && steps < max_steps) {
    World next = next_generation(world);
    changed = next != world;
    world = std::move(next);
    ++steps;
  }
  return {std::move(world), steps};
}

}  // namespace functional
