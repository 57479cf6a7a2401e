#pragma once

#include "units.hpp"

namespace rule_by_rule {

struct Position {
  Row row;
  Column col;
};

inline Position operator+(Position position, Position shift) {
  return {position.row + shift.row, position.col + shift.col};
}

}  // namespace rule_by_rule
