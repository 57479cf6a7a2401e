#pragma once

#include <compare>

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};
