#pragma once

#include "state.hpp"

namespace tell_dont_ask {

struct Cell {
  // Returns whether the cell changed.
  bool advance();

  const State* state = &dead();
  int live_neighbours = 0;
};

}  // namespace tell_dont_ask
