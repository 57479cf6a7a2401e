#include "board.hpp"

#include <cstddef>
#include <stdexcept>

namespace tell_dont_ask {
namespace {

bool in_bounds(const Board& board, int row, int col) {
  return row >= 0 && row < board.rows && col >= 0 && col < board.cols;
}

std::size_t offset(const Board& board, int row, int col) {
  return (static_cast<std::size_t>(row) * static_cast<std::size_t>(board.cols)) +
         static_cast<std::size_t>(col);
}

void introduce_neighbours(Board& board, int row, int col) {
  for (int r = row - 1; r <= row + 1; r++) {
    for (int c = col - 1; c <= col + 1; c++) {
      if ((r != row || c != col) && in_bounds(board, r, c)) {
        board.cells[offset(board, row, col)].meet(board.cells[offset(board, r, c)]);
      }
    }
  }
}

}  // namespace

Board::Board(int height, int width) : rows{height}, cols{width} {
  if (rows < 1 || cols < 1) {
    throw std::invalid_argument("a board needs at least one row and one column");
  }
  cells.resize(static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols));
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      introduce_neighbours(*this, row, col);
    }
  }
}

void Board::paint(Canvas& canvas) const {
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      cells[offset(*this, row, col)].paint(canvas, row, col);
    }
  }
}

void Board::place(int row, int col, const State& state) {
  if (in_bounds(*this, row, col)) {
    cells[offset(*this, row, col)].become(state);
  }
}

void Board::step(ChangeListener& listener) {
  for (const Cell& cell : cells) {
    cell.announce();
  }
  for (Cell& cell : cells) {
    cell.advance(listener);
  }
}

}  // namespace tell_dont_ask
