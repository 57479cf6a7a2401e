// For `dojo compare --with` and `dojo change`, once every stage passes. The stages do not use it.
#include "kit/adapter.hpp"

#include <set>

#include "tick.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Generation generation{};
  std::set<kit::Spot> spots;
  for (const auto [row, column] : now.living()) {
    generation = generation.with(Position{row, column});
    for (const int down : {-1, 0, 1}) {
      spots.insert({{row + down, column - 1}, {row + down, column}, {row + down, column + 1}});
    }
  }
  const auto next = tick(generation, Rule::conway());
  std::erase_if(
      spots, [&](kit::Spot spot) { return !next.at(Position{spot.row, spot.column}).is_alive(); });
  return kit::Picture{spots};
}
