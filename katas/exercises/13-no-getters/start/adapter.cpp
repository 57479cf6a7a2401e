#include "kit/adapter.hpp"

#include "life.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  World world;
  for (const auto [row, column] : now.living()) {
    world.cells()[Position{row, column}].set_alive(true);
  }
  tick(world);
  std::set<kit::Spot> spots;
  for (const auto& [position, cell] : world.cells()) {
    if (cell.is_alive()) {
      spots.insert({position.get_row(), position.get_column()});
    }
  }
  return kit::Picture{spots};
}
