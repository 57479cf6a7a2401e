#include "kit/adapter.hpp"

#include "board.hpp"

// The board is as large as the picture.
kit::Picture next_generation(const kit::Picture& now) {
  Board board{Bounds{Row{now.height() - 1}, Column{now.width() - 1}}};
  for (const auto [row, column] : now.living()) {
    board.bring_to_life({Row{row}, Column{column}});
  }
  board.step();
  std::set<kit::Spot> living;
  for (int row = 0; row < now.height(); ++row) {
    for (int column = 0; column < now.width(); ++column) {
      if (board.is_alive({Row{row}, Column{column}})) {
        living.insert({row, column});
      }
    }
  }
  return kit::Picture{living};
}
