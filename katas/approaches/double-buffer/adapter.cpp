#include "board.hpp"
#include "design.hpp"

namespace design {
namespace {

double_buffer::Board laid_out(const Cells& cells, Board size) {
  auto board = double_buffer::make_board(size.rows, size.columns);
  for (const auto [row, column] : cells) {
    set_cell(board, static_cast<int>(row), static_cast<int>(column), true);
  }
  return board;
}

Cells living_on(const double_buffer::Board& board) {
  Cells cells;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.cols; ++column) {
      if (is_alive(board, row, column)) {
        cells.insert({row, column});
      }
    }
  }
  return cells;
}

}  // namespace

template <>
Extent Adapter<DoubleBuffer>::extent() {
  return Extent::bounded;
}

template <>
Cells Adapter<DoubleBuffer>::advance(const Cells& seed, Board board, int ticks) {
  auto grids = laid_out(seed, board);
  run(grids, ticks);
  return living_on(grids);
}

}  // namespace design
