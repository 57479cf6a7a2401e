#include "life/tick.hpp"

namespace life {
namespace {

int live_neighbours(const Cells& cells, int y, int x) {
  int n = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      if ((dy != 0 || dx != 0) && cells.contains({y + dy, x + dx})) {
        ++n;
      }
    }
  }
  return n;
}

}  // namespace

Cells tick(const Cells& cells) {
  Cells candidates;
  for (const auto& [y, x] : cells) {
    for (int dy = -1; dy <= 1; ++dy) {
      for (int dx = -1; dx <= 1; ++dx) {
        candidates.insert({y + dy, x + dx});
      }
    }
  }
  Cells next;
  for (const auto& [y, x] : candidates) {
    const int n = live_neighbours(cells, y, x);
    if (n == 3 || (n == 2 && cells.contains({y, x}))) {
      next.insert({y, x});
    }
  }
  return next;
}

}  // namespace life
