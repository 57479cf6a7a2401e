#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "simulator/plane/board.hpp"

namespace plane {

// The width and the height of the infinite plane, as far as a box can tell.
constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

inline bool is_empty(Box box) {
  return box.width <= 0 || box.height <= 0;
}

inline bool fits_in(Box box, std::int64_t width, std::int64_t height) {
  return box.width <= width && box.height <= height;
}

inline Point centre_of(Box box) {
  return {.y = box.corner.y + (box.height / 2), .x = box.corner.x + (box.width / 2)};
}

inline Box centred_on(Point centre, std::int64_t width, std::int64_t height) {
  return {{.y = centre.y - (height / 2), .x = centre.x - (width / 2)}, width, height};
}

inline Box box_of(Board board) {
  const auto extent = [](std::int64_t size) { return size == 0 ? unbounded : size; };
  return centred_on({}, extent(board.width), extent(board.height));
}

// One cell more on every side. An empty box counts as one cell.
inline Box with_margin(Box box) {
  return {box.corner - Point{1, 1}, std::max<std::int64_t>(box.width, 1) + 2,
          std::max<std::int64_t>(box.height, 1) + 2};
}

inline Box overlap(Box one, Box other) {
  const Point corner{.y = std::max(one.corner.y, other.corner.y),
                     .x = std::max(one.corner.x, other.corner.x)};
  const auto right = std::min(one.corner.x + one.width, other.corner.x + other.width);
  const auto bottom = std::min(one.corner.y + one.height, other.corner.y + other.height);
  return right > corner.x && bottom > corner.y ? Box{corner, right - corner.x, bottom - corner.y}
                                               : Box{};
}

inline Box around_both(Box one, Box other) {
  if (is_empty(one) || is_empty(other)) {
    return is_empty(one) ? other : one;
  }
  const Point corner{.y = std::min(one.corner.y, other.corner.y),
                     .x = std::min(one.corner.x, other.corner.x)};
  return {corner, std::max(one.corner.x + one.width, other.corner.x + other.width) - corner.x,
          std::max(one.corner.y + one.height, other.corner.y + other.height) - corner.y};
}

// The smallest box around those points of an area that pass the test.
Box box_around_those(Box area, auto test) {
  Box box;
  for (auto y = area.corner.y; y < area.corner.y + area.height; ++y) {
    for (auto x = area.corner.x; x < area.corner.x + area.width; ++x) {
      box = test(y, x) ? around_both(box, {{.y = y, .x = x}, 1, 1}) : box;
    }
  }
  return box;
}

}  // namespace plane
