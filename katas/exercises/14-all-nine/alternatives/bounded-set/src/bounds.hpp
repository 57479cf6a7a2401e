#pragma once

#include "position.hpp"

// A rectangle that starts at row 0 and column 0.
class Bounds {
 public:
  Bounds(Row last_row, Column last_column) : bottom_right_(last_row, last_column) {}

  bool contains(Position position) const {
    return position.lies_between({Row{0}, Column{0}}, bottom_right_);
  }

 private:
  Position bottom_right_;
};
