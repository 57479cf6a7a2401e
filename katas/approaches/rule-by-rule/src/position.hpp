#pragma once

#include "units.hpp"

namespace rule_by_rule {

struct Position {
  bool is_within(Height height, Width width) const {
    return row >= Row{0} && row < height && column >= Column{0} && column < width;
  }

  Offset offset_in(Width width) const { return (row * width) + column; }

  Row row;
  Column column;
};

inline Position operator+(Position position, Position shift) {
  return {position.row + shift.row, position.column + shift.column};
}

}  // namespace rule_by_rule
