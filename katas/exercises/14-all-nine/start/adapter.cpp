#include "kit/adapter.hpp"

#include "board.hpp"

// The board is as large as the picture.
kit::Picture next_generation(const kit::Picture& now) {
  Board board{now.width(), now.height()};
  for (const auto [row, column] : now.living()) {
    board.set_cell(column, row, true);
  }
  board.step();
  std::set<kit::Spot> living;
  for (int row = 0; row < now.height(); ++row) {
    for (int column = 0; column < now.width(); ++column) {
      if (board.get_cell(column, row)) {
        living.insert({row, column});
      }
    }
  }
  return kit::Picture{living};
}
