#pragma once

#include <compare>

enum class Step { back = -1, stay = 0, on = 1 };

template <typename Axis>
class Coordinate {
 public:
  explicit Coordinate(int index) : index_{index} {}
  virtual ~Coordinate() = default;  // In case someone derives from it one day.

  Coordinate moved(Step step) const { return Coordinate{index_ + static_cast<int>(step)}; }
  auto operator<=>(const Coordinate&) const = default;

 private:
  int index_;
};

using Row = Coordinate<struct Down>;
using Column = Coordinate<struct Across>;

class Position {
 public:
  Position(Row row, Column column) : row_{row}, column_{column} {}
  Position(const Position& other) : row_{other.row_}, column_{other.column_} {}
  Position& operator=(const Position&) = default;

  Position moved(Step down, Step across) const { return {row_.moved(down), column_.moved(across)}; }
  auto operator<=>(const Position&) const = default;

 private:
  Row row_;
  Column column_;
};
