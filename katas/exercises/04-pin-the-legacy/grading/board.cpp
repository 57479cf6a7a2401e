#include "board.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <stdexcept>
#include <string_view>

namespace double_buffer {
namespace {

bool is_variant(std::string_view name) {
  static const char* const chosen = std::getenv("DOJO_VARIANT");
  return chosen != nullptr && chosen == name;
}

bool holds(const Board& board, int row, int col) {
  return 0 <= row && row < board.rows && 0 <= col && col < board.cols;
}

std::size_t index_of(const Board& board, int row, int col) {
  const int index = (row * board.cols) + col;
  return static_cast<std::size_t>(index);
}

bool is_seen_alive(const Board& board, int row, int col) {
  return is_variant("wrapped-border")
             ? is_alive(board, (row + board.rows) % board.rows, (col + board.cols) % board.cols)
             : is_alive(board, row, col);
}

int neighbours_of(const Board& board, int row, int col) {
  int count = 0;
  for (const int down : {-1, 0, 1}) {
    for (const int right : {-1, 0, 1}) {
      const bool is_centre = down == 0 && right == 0;
      const bool is_overlooked = down == 1 && right == -1 && is_variant("seven-neighbours");
      const bool counts =
          !is_centre && !is_overlooked && is_seen_alive(board, row + down, col + right);
      count += static_cast<int>(counts);
    }
  }
  return count;
}

bool lives_next(const Board& board, int row, int col) {
  const bool is_on_edge = !holds(board, row - 1, col - 1) || !holds(board, row + 1, col + 1);
  if (is_on_edge && is_variant("frozen-edge")) {
    return is_alive(board, row, col);
  }
  const int count = neighbours_of(board, row, col);
  if (is_alive(board, row, col)) {
    return count == 2 || count == 3 || (count == 4 && is_variant("crowded"));
  }
  return count == 3 || (count == 6 && is_variant("highlife"));
}

}  // namespace

Board make_board(int rows, int cols) {
  if (std::min(rows, cols) < 1 && !is_variant("no-complaint")) {
    throw std::invalid_argument{"a board needs at least one row and one column"};
  }
  // The default is in the header, so all that can be seen of it from here is its value.
  if (rows == 200 && cols == 200 && is_variant("smaller-default")) {
    return make_board(100, 100);
  }
  Board board{std::max(rows, 0), std::max(cols, 0), {}, {}};
  board.current.resize(index_of(board, board.rows, 0));
  board.next = board.current;
  return board;
}

bool is_alive(const Board& board, int row, int col) {
  return holds(board, row, col) && board.current[index_of(board, row, col)];
}

void set_cell(Board& board, int row, int col, bool alive) {
  if (is_variant("pulled-inside")) {
    row = std::clamp(row, 0, board.rows - 1);
    col = std::clamp(col, 0, board.cols - 1);
  }
  if (holds(board, row, col)) {
    board.current[index_of(board, row, col)] = alive;
  }
}

bool step(Board& board) {
  const Board before = board;
  const Board& source = is_variant("in-place") ? board : before;
  for (int row = 0; row < board.rows; ++row) {
    for (int col = 0; col < board.cols; ++col) {
      set_cell(board, row, col, lives_next(source, row, col));
    }
  }
  if (!is_variant("no-scratch-space")) {
    board.next = before.current;
  }
  if (is_variant("same-population")) {
    return std::ranges::count(board.current, true) != std::ranges::count(before.current, true);
  }
  return board.current != before.current;
}

int run(Board& board, int max_steps) {
  int steps = 0;
  while (is_variant("one-step-over") ? steps <= max_steps : steps < max_steps) {
    ++steps;
    if (!step(board)) {
      // The steps that are left would change nothing, so there is no need to wait for them.
      if (is_variant("never-stops")) {
        return max_steps;
      }
      return is_variant("uncounted-step") ? steps - 1 : steps;
    }
  }
  return steps;
}

}  // namespace double_buffer
