#include "kit/adapter.hpp"

#include <set>

#include "tick.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Generation generation;
  for (const auto [row, column] : now.living()) {
    generation.add({row, column});
  }
  std::set<kit::Spot> living;
  for (const auto [row, column] : tick(generation)) {
    living.insert({row, column});
  }
  return kit::Picture{living};
}
