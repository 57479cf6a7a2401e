#include "kit/adapter.hpp"

#include "universe.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Universe universe;
  for (const auto [row, column] : now.living()) {
    universe.add({row, column});
  }
  universe = universe.next();
  std::set<kit::Spot> spots;
  for (const auto [row, column] : universe.living()) {
    spots.insert({row, column});
  }
  return kit::Picture{spots};
}
