#include "kit/adapter.hpp"

#include "world.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  World world;
  for (const auto [row, column] : now.living()) {
    world.add(row, column);
  }
  const auto next = tick(world);
  std::set<kit::Spot> spots;
  for (const auto key : next.keys()) {
    spots.insert({row_of(key), column_of(key)});
  }
  return kit::Picture{spots};
}
