#pragma once

#include <cstdint>

#include "simulator/plane/points.hpp"

namespace plane {

// A bounded part of the plane. A size of zero leaves that direction unbounded, as in Golly.
struct Board {
  std::int64_t width = 0;
  std::int64_t height = 0;
  bool wraps = false;  // Otherwise all is dead beyond the border.

  // The top left cell, where Golly puts it.
  Point corner() const { return {.y = -(height / 2), .x = -(width / 2)}; }

  bool operator==(const Board&) const = default;
};

// The kata knows only the endless plane. A board is what is done before and after it counts.
// On a torus, the cells at each edge show again just beyond the opposite one.
life::Generation with_images(const life::Generation& cells, Board board);
life::Generation cropped(const life::Generation& cells, Board board);
bool holds(Board board, life::Position position);

}  // namespace plane
