#pragma once

#include "position.hpp"

Row operator+(Row left, Row right);
Column operator+(Column left, Column right);

// A deleted operator may keep this loophole shut. Then no test is blamed for missing it.
static_assert(requires(Row row, Column column) {
  row + row;
  column + column;
});
