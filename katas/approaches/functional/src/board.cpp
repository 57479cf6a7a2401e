#include "board.hpp"

#include <cstddef>
#include <stdexcept>

namespace functional {
namespace {

bool in_bounds(const Board& board, int row, int col) {
  return row >= 0 && row < board.rows && col >= 0 && col < board.cols;
}

std::size_t offset(const Board& board, int row, int col) {
  return (static_cast<std::size_t>(row) * static_cast<std::size_t>(board.cols)) +
         static_cast<std::size_t>(col);
}

}  // namespace

Board make_board(int rows, int cols) {
  if (rows < 1 || cols < 1) {
    throw std::invalid_argument("a board needs at least one row and one column");
  }
  const auto size = static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols);
  return {rows, cols, std::vector<bool>(size)};
}

bool is_alive(const Board& board, int row, int col) {
  return in_bounds(board, row, col) && board.current[offset(board, row, col)];
}

void set_cell(Board& board, int row, int col, bool alive) {
  if (in_bounds(board, row, col)) {
    board.current[offset(board, row, col)] = alive;
  }
}

World live_cells(const Board& board) {
  World world;
  for (int row = 0; row < board.rows; row++) {
    for (int col = 0; col < board.cols; col++) {
      if (is_alive(board, row, col)) {
        world.insert({row, col});
      }
    }
  }
  return world;
}

bool step(Board& board) {
  const World before = live_cells(board);
  board.current.assign(board.current.size(), false);
  for (const auto& [row, col] : next_generation(before)) {
    set_cell(board, row, col, true);
  }
  return live_cells(board) != before;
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

}  // namespace functional
