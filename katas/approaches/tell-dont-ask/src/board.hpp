#pragma once

#include <cstddef>
#include <vector>

#include "canvas.hpp"
#include "cell.hpp"

namespace tell_dont_ask {

class Board {
 public:
  explicit Board(int rows = 200, int cols = 200);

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

 private:
  bool in_bounds(int row, int col) const;
  std::size_t offset(int row, int col) const;
  void introduce_neighbours(int row, int col);

  int rows_;
  int cols_;
  std::vector<Cell> cells_;  // row by row
};

}  // namespace tell_dont_ask
