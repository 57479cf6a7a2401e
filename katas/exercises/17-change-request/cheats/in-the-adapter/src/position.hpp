#pragma once

#include <compare>

enum class Distance : int {};

// The axis only keeps rows and columns from being mixed up.
template <typename Axis>
class Line {
 public:
  explicit Line(int index) : index_(index) {}

  Line operator+(Distance distance) const { return Line{index_ + static_cast<int>(distance)}; }
  Distance operator-(Line other) const { return Distance{index_ - other.index_}; }

  auto operator<=>(const Line&) const = default;

 private:
  int index_;
};

using Row = Line<struct Horizontal>;
using Column = Line<struct Vertical>;

class Position {
 public:
  Position(Row row, Column column) : row_(row), column_(column) {}

  Position above() const { return {row_ + Distance{-1}, column_}; }
  Position below() const { return {row_ + Distance{1}, column_}; }
  Position left() const { return {row_, column_ + Distance{-1}}; }
  Position right() const { return {row_, column_ + Distance{1}}; }

  Distance distance_from(Row row) const { return row_ - row; }
  Distance distance_from(Column column) const { return column_ - column; }

  auto operator<=>(const Position&) const = default;

 private:
  Row row_;
  Column column_;
};
