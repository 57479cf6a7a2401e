#pragma once

namespace rule_by_rule {

struct Position {
  int row;
  int col;
};

inline Position operator+(Position position, Position shift) {
  return {position.row + shift.row, position.col + shift.col};
}

}  // namespace rule_by_rule
