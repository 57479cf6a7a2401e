#include "kit/adapter.hpp"

#include "tick.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Board board{Area{{0, 0}, now.height(), now.width()}, {}};
  for (const auto [row, column] : now.living()) {
    board.living.insert({row, column});
  }
  const auto next = tick(board);
  std::set<kit::Spot> spots;
  for (const auto [row, column] : next.living) {
    spots.insert({row, column});
  }
  return kit::Picture{spots};
}
