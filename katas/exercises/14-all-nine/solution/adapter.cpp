#include "kit/adapter.hpp"

#include <map>
#include <set>

#include "board.hpp"

namespace {

Position position_of(kit::Spot spot) {
  return {Row{spot.row}, Column{spot.column}};
}

std::set<kit::Spot> every_spot_in(const kit::Picture& picture) {
  std::set<kit::Spot> spots;
  for (int row = 0; row < picture.height(); ++row) {
    for (int column = 0; column < picture.width(); ++column) {
      spots.insert({row, column});
    }
  }
  return spots;
}

}  // namespace

// The board is as large as the picture.
kit::Picture next_generation(const kit::Picture& now) {
  auto spots = every_spot_in(now);
  std::map<Position, Cell> squares;
  for (const auto spot : spots) {
    squares[position_of(spot)] = now.is_alive(spot.row, spot.column) ? Cell::alive : Cell::dead;
  }
  const auto next = Board{squares}.next();
  std::erase_if(spots, [&](kit::Spot spot) { return !next.is_alive(position_of(spot)); });
  return kit::Picture{spots};
}
