#pragma once

#include <compare>

// The axis only keeps rows and columns from being mixed up.
template <typename Axis>
class Line {
 public:
  explicit Line(int index) : index_(index) {}

  Line before() const { return Line{index_ - 1}; }
  Line after() const { return Line{index_ + 1}; }

  auto operator<=>(const Line&) const = default;

 private:
  int index_;
};

using Row = Line<struct Horizontal>;
using Column = Line<struct Vertical>;

class Position {
 public:
  Position(Row row, Column column) : row_(row), column_(column) {}

  Position north() const { return {row_.before(), column_}; }
  Position south() const { return {row_.after(), column_}; }
  Position west() const { return {row_, column_.before()}; }
  Position east() const { return {row_, column_.after()}; }

  bool lies_between(Position top_left, Position bottom_right) const {
    return top_left.row_ <= row_ && row_ <= bottom_right.row_ && top_left.column_ <= column_ &&
           column_ <= bottom_right.column_;
  }

  auto operator<=>(const Position&) const = default;

 private:
  Row row_;
  Column column_;
};
