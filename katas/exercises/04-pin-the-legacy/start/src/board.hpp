#pragma once

#include <vector>

namespace double_buffer {

struct Board {
  int rows;
  int cols;
  std::vector<bool> current;  // row by row
  std::vector<bool> next;     // scratch space for step()
};

Board make_board(int rows = 200, int cols = 200);

bool is_alive(const Board& board, int row, int col);
void set_cell(Board& board, int row, int col, bool alive);

// Returns whether anything changed.
bool step(Board& board);

// Returns the number of steps taken.
int run(Board& board, int max_steps);

}  // namespace double_buffer
