// For `dojo compare --with` and `dojo change`. The tests do not use it.
#include "kit/adapter.hpp"

#include <set>

#include "board.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  auto board = double_buffer::make_board(now.height(), now.width());
  for (const auto [row, column] : now.living()) {
    set_cell(board, row, column, true);
  }
  step(board);
  std::set<kit::Spot> spots;
  for (int row = 0; row < now.height(); ++row) {
    for (int column = 0; column < now.width(); ++column) {
      if (is_alive(board, row, column)) {
        spots.insert({row, column});
      }
    }
  }
  return kit::Picture{spots};
}
