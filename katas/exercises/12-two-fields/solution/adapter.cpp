#include "kit/adapter.hpp"

#include "simulation.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Board board{Size{now.height(), now.width()}};
  for (const auto [row, column] : now.living()) {
    board.put({{row, column}, true});
  }
  board = tick(board, conway);
  std::set<kit::Spot> spots;
  for (const auto [position, alive] : board.cells()) {
    if (alive) {
      spots.insert({position.row, position.column});
    }
  }
  return kit::Picture{spots};
}
