#include "kit/adapter.hpp"

#include "simulation.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Simulation simulation{now.height(), now.width()};
  for (const auto [row, column] : now.living()) {
    simulation.apply({row, column, true});
  }
  simulation.tick();
  std::set<kit::Spot> spots;
  for (const auto& cell : simulation.cells()) {
    if (cell.alive) {
      spots.insert({cell.row, cell.column});
    }
  }
  return kit::Picture{spots};
}
