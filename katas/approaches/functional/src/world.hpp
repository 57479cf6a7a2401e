#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <utility>

namespace functional {

using Cell = std::pair<std::int64_t, std::int64_t>;  // row, column
using World = std::set<Cell>;                        // the live cells

std::array<Cell, 8> neighbours(Cell cell);
std::map<Cell, int> neighbour_counts(const World& world);
bool lives_next(bool alive, int count);
World next_generation(const World& world);

struct Outcome {
  World world;
  int steps;
};

// Stops early after the first step that changes nothing.
Outcome run(World world, int max_steps);

}  // namespace functional
