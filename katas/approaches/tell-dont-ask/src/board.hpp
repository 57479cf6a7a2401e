#pragma once

#include <vector>

#include "canvas.hpp"
#include "cell.hpp"

namespace tell_dont_ask {

struct Board {
  explicit Board(int height = 200, int width = 200);

  // The cells of a copy would still talk to those of the original.
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;
  Board(Board&&) = default;
  Board& operator=(Board&&) = default;
  ~Board() = default;

  // Off the board, nothing happens.
  void place(int row, int col, const State& state);

  void step(ChangeListener& listener);

  // Paints every cell, in reading order.
  void paint(Canvas& canvas) const;

  int rows;
  int cols;
  std::vector<Cell> cells;  // row by row
};

}  // namespace tell_dont_ask
