#include "life/tick.hpp"

namespace life {
namespace {

int live_neighbours(const Cells& cells, int row, int column) {
  int count = 0;
  for (int down = -1; down <= 1; ++down) {
    for (int across = -1; across <= 1; ++across) {
      if ((down != 0 || across != 0) && cells.contains({row + down, column + across})) {
        ++count;
      }
    }
  }
  return count;
}

}  // namespace

Cells tick(const Cells& cells) {
  Cells candidates;
  for (const auto& [row, column] : cells) {
    for (int down = -1; down <= 1; ++down) {
      for (int across = -1; across <= 1; ++across) {
        candidates.insert({row + down, column + across});
      }
    }
  }
  Cells next;
  for (const auto& [row, column] : candidates) {
    const int count = live_neighbours(cells, row, column);
    if (count == 3 || (count == 2 && cells.contains({row, column}))) {
      next.insert({row, column});
    }
  }
  return next;
}

}  // namespace life
