#pragma once

#include <compare>

namespace life {

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};

}  // namespace life
