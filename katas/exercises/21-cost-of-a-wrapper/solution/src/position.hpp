#pragma once

#include <compare>

enum class Step { back = -1, stay = 0, on = 1 };

template <typename Axis>
class Coordinate {
 public:
  constexpr explicit Coordinate(int index) : index_{index} {}

  constexpr Coordinate moved(Step step) const {
    return Coordinate{index_ + static_cast<int>(step)};
  }
  auto operator<=>(const Coordinate&) const = default;

 private:
  int index_;
};

using Row = Coordinate<struct Down>;
using Column = Coordinate<struct Across>;

class Position {
 public:
  constexpr Position(Row row, Column column) : row_{row}, column_{column} {}

  constexpr Position moved(Step down, Step across) const {
    return {row_.moved(down), column_.moved(across)};
  }
  auto operator<=>(const Position&) const = default;

 private:
  Row row_;
  Column column_;
};
