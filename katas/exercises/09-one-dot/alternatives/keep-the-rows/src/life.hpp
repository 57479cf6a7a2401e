#pragma once

#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

#include "model.hpp"

class Board {
 public:
  Board(int height, int width) : rows_(static_cast<std::size_t>(height), Row{width}) {}

  void bring_to_life(int row, int column) {
    rows_[static_cast<std::size_t>(row)].bring_to_life(column);
  }

  bool is_alive(int row, int column) const { return row_at(row).is_alive(column); }

  Board next(const Rules& rules) const {
    Board board{0, 0};
    for (int row = 0; row < std::ssize(rows_); ++row) {
      board.append(row_at(row).next(row_at(row - 1), row_at(row + 1), rules));
    }
    return board;
  }

 private:
  void append(Row row) { rows_.push_back(std::move(row)); }

  const Row& row_at(int row) const {
    static const Row beyond_the_edge{0};
    return row >= 0 && row < std::ssize(rows_) ? rows_[static_cast<std::size_t>(row)]
                                               : beyond_the_edge;
  }

  std::vector<Row> rows_;
};
