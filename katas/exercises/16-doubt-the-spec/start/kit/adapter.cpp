// For `dojo compare --with` and `dojo change`. The tests do not use it.
#include "kit/adapter.hpp"

#include <set>

#include "game.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Cells living;
  for (const auto [row, column] : now.living()) {
    living.emplace(row, column);
  }
  std::set<kit::Spot> spots;
  for (const auto& [row, column] : tick(living)) {
    spots.insert({row, column});
  }
  return kit::Picture{spots};
}
