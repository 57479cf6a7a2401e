#include "kit/adapter.hpp"

#include "game.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  std::vector<Position> seed;
  for (const auto [row, column] : now.living()) {
    seed.push_back({row, column});
  }
  std::set<kit::Spot> spots;
  for (const auto [row, column] : Generation{seed}.next()) {
    spots.insert({row, column});
  }
  return kit::Picture{spots};
}
