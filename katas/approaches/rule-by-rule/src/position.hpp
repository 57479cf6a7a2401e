#pragma once

#include "units.hpp"

namespace rule_by_rule {

struct Position {
  Row row;
  Column column;
};

inline Position operator+(Position position, Position shift) {
  return {position.row + shift.row, position.column + shift.column};
}

}  // namespace rule_by_rule
