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

void append(Runs& runs, Run run) {
  if (!runs.empty()) {
    auto& last = runs.back();
    if (Point{.y = last.start.y, .x = last.start.x + last.length} == run.start) {
      last.length += run.length;
      return;
    }
  }
  runs.push_back(run);
}

Runs runs_of(const life::Generation& generation) {
  Runs runs;
  for (const auto position : generation) {
    append(runs, {.start = point_of(position)});
  }
  return runs;
}

life::Generation generation_of(const Runs& runs) {
  std::vector<life::Position> living;
  for (const auto& [start, length] : runs) {
    for (auto x = start.x; x < start.x + length; ++x) {
      living.push_back(position_of({.y = start.y, .x = x}));
    }
  }
  return life::Generation{std::move(living)};
}

bool contains(Box box, Point point) {
  return point.x >= box.corner.x && point.x - box.corner.x < box.width && point.y >= box.corner.y &&
         point.y - box.corner.y < box.height;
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
