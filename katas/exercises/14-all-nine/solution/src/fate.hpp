#pragma once

#include "cell.hpp"
#include "neighbour_count.hpp"

inline Cell fate_of(Cell cell, NeighbourCount neighbours) {
  const bool lives = cell == Cell::alive ? neighbours.allows_survival() : neighbours.allows_birth();
  return lives ? Cell::alive : Cell::dead;
}
