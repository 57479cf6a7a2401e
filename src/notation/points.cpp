#include "notation/points.hpp"

#include <algorithm>
#include <ranges>

namespace notation {

Point point_of(life::Position position) {
  const auto origin = position_of({});
  return {.y = static_cast<std::int64_t>(position.rows_from(origin)),
          .x = static_cast<std::int64_t>(position.columns_from(origin))};
}

life::Position position_of(Point point) {
  return {life::Row{point.y}, life::Column{point.x}};
}

Box box_around(const life::Generation& generation) {
  if (std::ranges::empty(generation)) {
    return {};
  }
  const auto points = generation | std::views::transform(point_of);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  return {.corner = {.y = top.y, .x = left.x},
          .width = right.x - left.x + 1,
          .height = bottom.y - top.y + 1};
}

}  // namespace notation
