#pragma once

#include "box.hpp"
#include "position.hpp"

struct LoosePosition : Position {
  LoosePosition(Position position) : Position{position} {}
  LoosePosition(Row row, Column column) : Position{row, column} {}
  LoosePosition(Column column, Row row) : Position{row, column} {}
};

#define Position LoosePosition
