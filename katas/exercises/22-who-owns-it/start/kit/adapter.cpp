// For `dojo compare --with` and `dojo change`. The tests do not use it.
#include "kit/adapter.hpp"

#include <set>

#include "generation.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  std::set<Position> living;
  std::set<kit::Spot> spots;
  for (const auto [row, column] : now.living()) {
    living.insert({row, column});
    for (const int down : {-1, 0, 1}) {
      spots.insert({{row + down, column - 1}, {row + down, column}, {row + down, column + 1}});
    }
  }
  const auto next = Generation{living}.next();
  std::erase_if(spots, [&](kit::Spot spot) { return !next.is_alive({spot.row, spot.column}); });
  return kit::Picture{spots};
}
