#pragma once

#include <cstdint>

#include "life/generation.hpp"

// The edge where the domain's positions meet the numbers that files and screens need.
namespace notation {

struct Point {
  std::int64_t y = 0;  // Grows downward.
  std::int64_t x = 0;

  auto operator<=>(const Point&) const = default;
};

struct Box {
  Point corner{};  // Top left.
  std::int64_t width = 0;
  std::int64_t height = 0;
};

Point point_of(life::Position position);
life::Position position_of(Point point);

// The smallest box around the live cells; of no size if there are none.
Box box_around(const life::Generation& generation);

}  // namespace notation
