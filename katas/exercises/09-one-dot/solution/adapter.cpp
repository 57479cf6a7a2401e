#include "kit/adapter.hpp"

#include "life.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Board board{Bounds{now.height(), now.width()}};
  for (const auto [row, column] : now.living()) {
    board.bring_to_life({row, column});
  }
  board = board.next(Rules{});
  std::set<kit::Spot> spots;
  for (const auto [row, column] : board.living()) {
    spots.insert({row, column});
  }
  return kit::Picture{spots};
}
