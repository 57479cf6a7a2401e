#pragma once

#include "position.hpp"

Row operator+(Row place, Columns distance);
Column operator+(Column place, Rows distance);

// A deleted operator may keep this loophole shut. Then no test is blamed for missing it.
static_assert(requires(Row row, Column column) {
  row + Columns{1};
  column + Rows{1};
});
