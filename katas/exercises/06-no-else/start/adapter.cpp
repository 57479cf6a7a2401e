#include "kit/adapter.hpp"

#include "torus.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  const Torus torus{now.height(), now.width()};
  Cells seed;
  for (const auto spot : now.living()) {
    seed.insert({spot.row, spot.column});
  }
  std::set<kit::Spot> spots;
  for (const auto cell : torus.tick(seed)) {
    spots.insert({cell.row, cell.column});
  }
  return kit::Picture{spots};
}
