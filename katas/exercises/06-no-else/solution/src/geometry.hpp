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

  // Adding the length keeps a step back from zero positive; in C++, -1 % 5 is -1.
  int step(int from, int distance) const { return (from + distance + length) % length; }
};
