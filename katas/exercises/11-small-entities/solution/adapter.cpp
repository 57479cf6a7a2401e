#include "kit/adapter.hpp"

#include "tick.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Universe universe;
  for (const auto [row, column] : now.living()) {
    universe.add({row, column});
  }
  universe = tick(universe);
  std::set<kit::Spot> spots;
  for (const auto [row, column] : universe.living_in(universe.extent())) {
    spots.insert({row, column});
  }
  return kit::Picture{spots};
}
