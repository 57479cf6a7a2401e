#include "board.hpp"

#include <stdexcept>

namespace functional {
namespace {

bool in_bounds(const Board& board, int row, int col) {
  return row >= 0 && row < board.rows && col >= 0 && col < board.cols;
}

}  // namespace

Board make_board(int rows, int cols) {
  if (rows < 1 || cols < 1) {
    throw std::invalid_argument("a board needs at least one row and one column");
  }
  return {rows, cols, {}};
}

bool is_alive(const Board& board, int row, int col) {
  return board.live.contains({row, col});
}

void set_cell(Board& board, int row, int col, bool alive) {
  if (alive && in_bounds(board, row, col)) {
    board.live.insert({row, col});
  } else {
    board.live.erase({row, col});
  }
}

}  // namespace functional
