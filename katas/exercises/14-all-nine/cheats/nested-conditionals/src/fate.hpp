#pragma once

#include "cell.hpp"
#include "neighbour_count.hpp"

inline Cell fate_of(Cell cell, NeighbourCount neighbours) {
  return cell == Cell::alive ? (neighbours.allows_survival() ? Cell::alive : Cell::dead)
                             : (neighbours.allows_birth() ? Cell::alive : Cell::dead);
}
