#include "life/tick.hpp"

namespace life {

Cells tick(const Cells& cells) {
  Cells next;
  for (const auto& [y, x] : cells) {
    if (cells.contains({y - 1, x - 1}) && cells.contains({y + 1, x + 1})) {
      next.insert({y, x});
    }
  }
  return next;
}

}  // namespace life
