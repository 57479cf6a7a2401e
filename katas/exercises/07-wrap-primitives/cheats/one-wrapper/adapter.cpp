#include "kit/adapter.hpp"

#include "world.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  World world;
  for (const auto [row, column] : now.living()) {
    world.add(Int{row}, Int{column});
  }
  const auto next = tick(world);
  std::set<kit::Spot> spots;
  for (const auto& [row, column] : next.living()) {
    spots.insert({row.value, column.value});
  }
  return kit::Picture{spots};
}
