#pragma once

#include <compare>

#include "life/coordinate.hpp"

namespace life {

struct Position {
  Row row;
  Column column;

  Position above() const { return {row.previous(), column}; }
  Position below() const { return {row.next(), column}; }
  Position left() const { return {row, column.previous()}; }
  Position right() const { return {row, column.next()}; }

  auto operator<=>(const Position&) const = default;
};

}  // namespace life
