#include "kit/adapter.hpp"

#include "game.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Region seed;
  for (const auto [row, column] : now.living()) {
    seed.add({row, column});
  }
  std::set<kit::Spot> spots;
  for (const auto [row, column] : tick(seed)) {
    spots.insert({row, column});
  }
  return kit::Picture{spots};
}
