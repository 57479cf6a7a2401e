#pragma once

#include <array>
#include <compare>

struct Row {
  int number;

  Row above() const { return {number - 1}; }
  Row below() const { return {number + 1}; }

  auto operator<=>(const Row&) const = default;
};

struct Column {
  int number;

  Column left() const { return {number - 1}; }
  Column right() const { return {number + 1}; }

  auto operator<=>(const Column&) const = default;
};

class Position {
 public:
  // With a constructor, Position{1, 2} does not compile. An aggregate would let it through.
  Position(Row row, Column column) : row_{row}, column_{column} {}

  Row row() const { return row_; }
  Column column() const { return column_; }

  std::array<Position, 8> neighbours() const {
    return {{{row_.above(), column_.left()},
             {row_.above(), column_},
             {row_.above(), column_.right()},
             {row_, column_.left()},
             {row_, column_.right()},
             {row_.below(), column_.left()},
             {row_.below(), column_},
             {row_.below(), column_.right()}}};
  }

  auto operator<=>(const Position&) const = default;

 private:
  Row row_;
  Column column_;
};

enum class Cell { dead, alive };

class NeighbourCount {
 public:
  void include(Cell neighbour) { live_ += neighbour == Cell::alive ? 1 : 0; }

  bool allows_survival() const { return live_ == 2 || live_ == 3; }
  bool allows_birth() const { return live_ == 3; }

 private:
  int live_ = 0;
};

inline bool lives_next(Cell cell, NeighbourCount neighbours) {
  return cell == Cell::alive ? neighbours.allows_survival() : neighbours.allows_birth();
}
