#pragma once

#include "design.hpp"
#include "simulator/engines/engine.hpp"

// For the adapters of the engines, which take and give runs of cells.
namespace design {

inline plane::Runs runs_of(const Cells& cells) {
  plane::Runs runs;
  for (const auto [row, column] : cells) {
    append(runs, {.start = {.y = row, .x = column}});
  }
  return runs;
}

inline Cells cells_of(const plane::Runs& runs) {
  Cells cells;
  for (const auto [start, length] : runs) {
    for (auto column = start.x; column < start.x + length; ++column) {
      cells.insert(cells.end(), {start.y, column});
    }
  }
  return cells;
}

inline plane::Runs after(int ticks, engines::Engine& engine) {
  engine.advance(ticks);
  return engine.cells_in(engine.box());
}

}  // namespace design
