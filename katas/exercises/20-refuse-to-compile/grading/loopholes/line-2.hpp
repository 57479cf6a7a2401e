#pragma once

#include "box.hpp"
#include "position.hpp"

struct LoosePosition : Position {
  LoosePosition(Position position) : Position{position} {}
  LoosePosition(Row row, Column column) : Position{row, column} {}
  LoosePosition(int row, int column) : Position{Row{row}, Column{column}} {}
  LoosePosition(int row, Column column) : Position{Row{row}, column} {}
  LoosePosition(Row row, int column) : Position{row, Column{column}} {}
};

#define Position LoosePosition
