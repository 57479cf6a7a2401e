#pragma once

#include <cstdint>
#include <vector>

#include "life/generation.hpp"

// The edge where the domain's positions meet the numbers that files and screens need.
namespace plane {

struct Point {
  std::int64_t y = 0;  // Grows downward.
  std::int64_t x = 0;

  auto operator<=>(const Point&) const = default;
  Point operator+(Point other) const { return {y + other.y, x + other.x}; }
  Point operator-(Point other) const { return {y - other.y, x - other.x}; }
};

struct Box {
  Point corner{};  // Top left.
  std::int64_t width = 0;
  std::int64_t height = 0;

  bool operator==(const Box&) const = default;
};

// Live cells side by side in one row.
struct Run {
  Point start{};
  std::int64_t length = 1;

  auto operator<=>(const Run&) const = default;
};

// In reading order, and no two touch, so the same cells are always the same runs.
using Runs = std::vector<Run>;

Point point_of(life::Position position);
life::Position position_of(Point point);

// Adds a run that begins no earlier than the last one ends.
inline void append(Runs& runs, Run run) {
  if (!runs.empty()) {
    auto& last = runs.back();
    if (Point{.y = last.start.y, .x = last.start.x + last.length} == run.start) {
      last.length += run.length;
      return;
    }
  }
  runs.push_back(run);
}

// Puts runs that come in any order, and may overlap, into the form that Runs promises.
Runs tidied(Runs runs);

Runs moved(Runs runs, Point distance);
Runs clipped(Runs runs, Box window);
std::int64_t population_of(const Runs& runs);

Runs runs_of(const life::Generation& generation);
// Refuses more cells than a Generation can hold in reasonable memory.
life::Generation generation_of(const Runs& runs);

// The smallest box around the live cells; of no size if there are none.
Box box_around(const Runs& runs);

bool contains(Box box, Point point);

}  // namespace plane
