#pragma once

#include <cstdint>

#include "simulator/plane/board.hpp"

namespace plane {

// One direction of a board or of the plane. Rows and columns meet a border in the same way.
struct Axis {
  std::int64_t first = 0;
  std::int64_t size = 0;  // Zero if it has no ends.
  bool wraps = false;

  static Axis down(Board board) {
    return {board.corner().y, board.height, board.wraps && board.height != 0};
  }
  static Axis across(Board board) {
    return {board.corner().x, board.width, board.wraps && board.width != 0};
  }

  std::int64_t end() const { return first + size; }
  bool holds(std::int64_t place) const { return size == 0 || (first <= place && place < end()); }

  // Where a place beyond the border comes round to, if it does.
  std::int64_t wrapped(std::int64_t place) const {
    return wraps ? first + ((((place - first) % size) + size) % size) : place;
  }
};

}  // namespace plane
