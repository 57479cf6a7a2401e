#pragma once

#include <compare>

namespace life {

struct Position {
  int row;
  int column;

  Position above() const { return {row - 1, column}; }
  Position below() const { return {row + 1, column}; }
  Position left() const { return {row, column - 1}; }
  Position right() const { return {row, column + 1}; }

  auto operator<=>(const Position&) const = default;
};

}  // namespace life
