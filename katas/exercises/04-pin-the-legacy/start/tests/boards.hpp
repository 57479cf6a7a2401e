#pragma once

#include <set>
#include <string>

#include "board.hpp"
#include "kit/picture.hpp"

using double_buffer::Board;
using double_buffer::make_board;

// A board exactly as large as the picture, so that the picture's edge is the board's edge.
inline Board board_from(const kit::Picture& picture) {
  auto board = make_board(picture.height(), picture.width());
  for (const auto [row, column] : picture.living()) {
    set_cell(board, row, column, true);
  }
  return board;
}

// 'O' is alive and '.' is dead. White space separates the rows.
inline Board board_from(const std::string& drawing) {
  return board_from(kit::Picture{drawing});
}

// EXPECT_TRUE(kit::looks_like(picture_of(board), "O. .O"));
inline kit::Picture picture_of(const Board& board) {
  std::set<kit::Spot> living;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.cols; ++column) {
      if (is_alive(board, row, column)) {
        living.insert({row, column});
      }
    }
  }
  return kit::Picture{living};
}

inline kit::Picture one_step(const kit::Picture& now) {
  auto board = board_from(now);
  step(board);
  return picture_of(board);
}
