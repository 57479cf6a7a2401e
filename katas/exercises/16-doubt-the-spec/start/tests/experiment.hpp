#pragma once

#include <set>

#include "kit/picture.hpp"
#include "play.hpp"

// What becomes of a seed. Make one from a drawing, kit::Picture{"O.. .OO"}, or from rows and
// columns, kit::Picture{std::set<kit::Spot>{{0, 0}, {1, 1}, {1, 2}}}. To count the cells of the
// answer, ask it for living().size().
inline kit::Picture after(int ticks, const kit::Picture& seed) {
  Cells cells;
  for (const auto [row, column] : seed.living()) {
    cells.emplace(row, column);
  }
  std::set<kit::Spot> spots;
  for (const auto& [row, column] : play(ticks, cells)) {
    spots.insert({row, column});
  }
  return kit::Picture{spots};
}
