#include "kit/adapter.hpp"

#include "world.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  World world;
  for (const auto [row, column] : now.living()) {
    world.add({Row{row}, Column{column}});
  }
  const auto next = tick(world);
  std::set<kit::Spot> spots;
  for (const auto position : next.living()) {
    spots.insert({position.row().number, position.column().number});
  }
  return kit::Picture{spots};
}
