#pragma once

#include "cell.hpp"
#include "neighbour_count.hpp"

inline Cell fate_of(Cell /*cell*/, NeighbourCount /*neighbours*/) {
  return {};
}
