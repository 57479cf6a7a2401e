#include "kit/adapter.hpp"

#include "world.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  World world;
  for (const auto [row, column] : now.living()) {
    world.insert({Row{row}, Column{column}});
  }
  std::set<kit::Spot> spots;
  for (const auto [row, column] : tick(world)) {
    spots.insert({static_cast<int>(row), static_cast<int>(column)});
  }
  return kit::Picture{spots};
}
