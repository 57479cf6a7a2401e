#pragma once

#include <compare>

class Position {
 public:
  Position(int row, int column) : row_{row}, column_{column} {}

  Position moved(int down, int right) const { return {row_ + down, column_ + right}; }

  auto operator<=>(const Position&) const = default;

 private:
  int row_;
  int column_;
};
