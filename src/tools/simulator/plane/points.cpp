#include "simulator/plane/points.hpp"

#include <algorithm>

#include "simulator/plane/limits.hpp"
#include "support/error.hpp"

namespace plane {

Point point_of(life::Position position) {
  return position.reveal_to([](auto row, auto column) { return Point{.y = row, .x = column}; });
}

life::Position position_of(Point point) {
  return {life::Row{point.y}, life::Column{point.x}};
}

Runs tidied(Runs runs) {
  if (!std::ranges::is_sorted(runs)) {
    std::ranges::sort(runs);
  }
  std::size_t last = 0;
  for (const auto run : runs) {
    auto& [start, length] = runs[last];
    if (run.start.y == start.y && run.start.x <= start.x + length) {
      length = std::max(length, run.start.x + run.length - start.x);
    } else {
      runs[++last] = run;
    }
  }
  runs.resize(std::min(runs.size(), last + 1));
  return runs;
}

Runs moved(Runs runs, Point distance) {
  for (auto& run : runs) {
    run.start = run.start + distance;
  }
  return runs;
}

Runs clipped(Runs runs, Box window) {
  for (auto& [start, length] : runs) {
    const auto end = std::min(start.x + length, window.corner.x + window.width);
    start.x = std::max(start.x, window.corner.x);
    length = contains(window, start) ? end - start.x : 0;
  }
  std::erase_if(runs, [](const Run& run) { return run.length <= 0; });
  return runs;
}

std::int64_t population_of(const Runs& runs) {
  std::int64_t population = 0;
  for (const auto& run : runs) {
    population += run.length;
  }
  return population;
}

Runs runs_of(const life::Generation& generation) {
  Runs runs;
  for (const auto position : generation) {
    append(runs, {.start = point_of(position)});
  }
  return runs;
}

life::Generation generation_of(const Runs& runs) {
  if (population_of(runs) > largest_generation) {
    throw support::Error{
        "{} live cells are over the limit of {} for the kata's own tick; use --engine tiles or "
        "hashlife",
        population_of(runs), largest_generation};
  }
  std::vector<life::Position> living;
  for (const auto& [start, length] : runs) {
    for (auto x = start.x; x < start.x + length; ++x) {
      living.push_back(position_of({.y = start.y, .x = x}));
    }
  }
  return life::Generation{living};
}

bool contains(Box box, Point point) {
  return point.x >= box.corner.x && point.x - box.corner.x < box.width && point.y >= box.corner.y &&
         point.y - box.corner.y < box.height;
}

Box box_around(const Runs& runs) {
  if (runs.empty()) {
    return {};
  }
  auto left = runs.front().start.x;
  auto right = left;
  for (const auto& [start, length] : runs) {
    left = std::min(left, start.x);
    right = std::max(right, start.x + length);
  }
  const auto top = runs.front().start.y;
  return {.corner = {.y = top, .x = left},
          .width = right - left,
          .height = runs.back().start.y - top + 1};
}

}  // namespace plane
