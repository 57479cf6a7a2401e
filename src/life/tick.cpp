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
  Cells next;
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) {
      const int n = live_neighbours(cells, y, x);
      if (n == 3 || (n == 2 && cells.contains({y, x}))) {
        next.insert({y, x});
      }
    }
  }
  return next;
}

}  // namespace life
