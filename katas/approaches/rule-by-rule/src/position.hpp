#pragma once

#include "units.hpp"

namespace rule_by_rule {

// A place on the board or off it, counted from the top left corner.
class Position {
 public:
  constexpr Position(Row row, Column column) : row_(row), column_(column) {}

  Position operator+(Position shift) const { return {row_ + shift.row_, column_ + shift.column_}; }

  bool is_within(Height height, Width width) const {
    return row_ >= Row{0} && row_ < height && column_ >= Column{0} && column_ < width;
  }

  Offset offset_in(Width width) const { return (row_ * width) + column_; }

 private:
  Row row_;
  Column column_;
};

}  // namespace rule_by_rule
