#include "kit/adapter.hpp"

#include "life.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  World world;
  for (const auto [row, column] : now.living()) {
    world.bring_to_life({row, column});
  }
  world.tick();
  std::set<kit::Spot> spots;
  world.draw_with([&](int row, int column) { spots.insert({row, column}); });
  return kit::Picture{spots};
}
