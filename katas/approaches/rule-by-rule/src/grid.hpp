#pragma once

#include "cell.hpp"
#include "cells.hpp"
#include "position.hpp"
#include "size.hpp"

namespace rule_by_rule {

// One generation. Beyond the border all is dead, and whatever is placed there is lost.
struct Grid {
  bool operator==(const Grid&) const = default;

  Size size;
  Cells cells;
};

}  // namespace rule_by_rule
