#pragma once

#include <compare>

enum class Step { back = -1, stay = 0, on = 1 };

using Row = int;
using Column = int;

struct Position {
  Row row;
  Column column;

  constexpr Position moved(Step down, Step across) const {
    return {row + static_cast<int>(down), column + static_cast<int>(across)};
  }
  auto operator<=>(const Position&) const = default;
};
