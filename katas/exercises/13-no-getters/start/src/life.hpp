#pragma once

#include "model.hpp"

inline void count_neighbours(World& world) {
  const Cells before = world.cells();
  for (const auto& [position, cell] : before) {
    if (!cell.is_alive()) {
      continue;
    }
    for (int row = position.get_row() - 1; row <= position.get_row() + 1; ++row) {
      for (int column = position.get_column() - 1; column <= position.get_column() + 1; ++column) {
        if (row != position.get_row() || column != position.get_column()) {
          Cell& neighbour = world.cells()[Position{row, column}];
          neighbour.set_neighbours(neighbour.get_neighbours() + 1);
        }
      }
    }
  }
}

inline void tick(World& world) {
  count_neighbours(world);
  Cells next;
  for (const auto& [position, cell] : world.cells()) {
    const bool survives = cell.is_alive() &&
                          cell.get_neighbours() >= world.rules().fewest_to_survive &&
                          cell.get_neighbours() <= world.rules().most_to_survive;
    const bool is_born =
        !cell.is_alive() && cell.get_neighbours() == world.rules().needed_for_birth;
    if (survives || is_born) {
      next[position].set_alive(true);
    }
  }
  world.replace_cells(next);
}
