// For `dojo compare --with` and `dojo change`. The tests do not use it.
#include "kit/adapter.hpp"

#include <set>

#include "generation.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Generation generation;
  std::set<kit::Spot> spots;
  for (const auto [row, column] : now.living()) {
    generation = generation.with(Position{Row{row}, Column{column}});
    for (const int down : {-1, 0, 1}) {
      spots.insert({{row + down, column - 1}, {row + down, column}, {row + down, column + 1}});
    }
  }
  const auto next = generation.next(Rule::conway());
  std::erase_if(spots, [&](kit::Spot spot) {
    return next.at(Position{Row{spot.row}, Column{spot.column}}) == Cell::dead;
  });
  return kit::Picture{spots};
}
