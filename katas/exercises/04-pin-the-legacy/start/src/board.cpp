#include "board.hpp"

#include <cstddef>
#include <stdexcept>

namespace double_buffer {
namespace {

bool in_bounds(const Board& board, int row, int col) {
  return row >= 0 && row < board.rows && col >= 0 && col < board.cols;
}

std::size_t offset(const Board& board, int row, int col) {
  return (static_cast<std::size_t>(row) * static_cast<std::size_t>(board.cols)) +
         static_cast<std::size_t>(col);
}

int count_neighbours(const Board& board, int row, int col) {
  int count = 0;
  for (int dr = -1; dr <= 1; dr++) {
    for (int dc = -1; dc <= 1; dc++) {
      if (dr == 0 && dc == 0) {
        continue;
      }
      if (is_alive(board, row + dr, col + dc)) {
        count++;
      }
    }
  }
  return count;
}

}  // namespace

Board make_board(int rows, int cols) {
  if (rows < 1 || cols < 1) {
    throw std::invalid_argument("a board needs at least one row and one column");
  }
  const auto size = static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols);
  return {rows, cols, std::vector<bool>(size), std::vector<bool>(size)};
}

bool is_alive(const Board& board, int row, int col) {
  return in_bounds(board, row, col) && board.current[offset(board, row, col)];
}

void set_cell(Board& board, int row, int col, bool alive) {
  if (in_bounds(board, row, col)) {
    board.current[offset(board, row, col)] = alive;
  }
}

bool step(Board& board) {
  bool changed = false;
  for (int row = 0; row < board.rows; row++) {
    for (int col = 0; col < board.cols; col++) {
      const auto i = offset(board, row, col);
      const int n = count_neighbours(board, row, col);
      if (board.current[i]) {
        board.next[i] = n == 2 || n == 3;
      } else {
        board.next[i] = n == 3;
      }
      if (board.next[i] != board.current[i]) {
        changed = true;
      }
    }
  }
  board.current.swap(board.next);
  return changed;
}

int run(Board& board, int max_steps) {
  int steps = 0;
  while (steps < max_steps) {
    steps++;
    if (!step(board)) {
      break;
    }
  }
  return steps;
}

}  // namespace double_buffer
