#pragma once

#include <array>
#include <compare>
#include <set>

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};

using Cells = std::set<Position>;

struct Direction {
  int down;
  int right;
};

inline constexpr std::array<Direction, 8> compass{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

// Places in a circle, so that the first follows the last.
struct Ring {
  int length;

  int step(int from, int distance) const {
    const int place = from + distance;
    return place < 0 ? length - 1 : place >= length ? 0 : place;
  }
};
