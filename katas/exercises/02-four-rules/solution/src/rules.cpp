#include "rules.hpp"

#include <algorithm>
#include <cstddef>

namespace {

bool centre_is_alive(const Patch& patch) {
  return patch[1][1] == Cell::alive;
}

std::ptrdiff_t live_neighbours_in(const Patch& patch) {
  std::ptrdiff_t living = 0;
  for (const auto& row : patch) {
    living += std::ranges::count(row, Cell::alive);
  }
  return centre_is_alive(patch) ? living - 1 : living;
}

bool survives_with(std::ptrdiff_t neighbours) {
  return neighbours == 2 || neighbours == 3;
}

bool is_born_with(std::ptrdiff_t neighbours) {
  return neighbours == 3;
}

}  // namespace

Cell next_state(const Patch& patch) {
  const auto neighbours = live_neighbours_in(patch);
  const bool lives = centre_is_alive(patch) ? survives_with(neighbours) : is_born_with(neighbours);
  return lives ? Cell::alive : Cell::dead;
}
