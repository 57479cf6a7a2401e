#include "board.hpp"

#include <cstddef>
#include <stdexcept>

namespace tell_dont_ask {

Board::Board(int rows, int cols) : rows_{rows}, cols_{cols} {
  if (rows_ < 1 || cols_ < 1) {
    throw std::invalid_argument("a board needs at least one row and one column");
  }
  cells_.resize(static_cast<std::size_t>(rows_) * static_cast<std::size_t>(cols_));
  for (int row = 0; row < rows_; row++) {
    for (int col = 0; col < cols_; col++) {
      introduce_neighbours(row, col);
    }
  }
}

void Board::paint(Canvas& canvas) const {
  for (int row = 0; row < rows_; row++) {
    for (int col = 0; col < cols_; col++) {
      cells_[offset(row, col)].paint(canvas, row, col);
    }
  }
}

void Board::place(int row, int col, const State& state) {
  if (in_bounds(row, col)) {
    cells_[offset(row, col)].become(state);
  }
}

void Board::step(ChangeListener& listener) {
  for (const Cell& cell : cells_) {
    cell.announce();
  }
  for (Cell& cell : cells_) {
    cell.advance(listener);
  }
}

bool Board::in_bounds(int row, int col) const {
  return row >= 0 && row < rows_ && col >= 0 && col < cols_;
}

std::size_t Board::offset(int row, int col) const {
  return (static_cast<std::size_t>(row) * static_cast<std::size_t>(cols_)) +
         static_cast<std::size_t>(col);
}

void Board::introduce_neighbours(int row, int col) {
  for (int r = row - 1; r <= row + 1; r++) {
    for (int c = col - 1; c <= col + 1; c++) {
      if ((r != row || c != col) && in_bounds(r, c)) {
        cells_[offset(row, col)].meet(cells_[offset(r, c)]);
      }
    }
  }
}

}  // namespace tell_dont_ask
