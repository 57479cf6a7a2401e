#pragma once

#include "world.hpp"

namespace functional {

struct Board {
  int rows;
  int cols;
  World live;
};

Board make_board(int rows = 200, int cols = 200);

bool is_alive(const Board& board, int row, int col);
void set_cell(Board& board, int row, int col, bool alive);

}  // namespace functional
