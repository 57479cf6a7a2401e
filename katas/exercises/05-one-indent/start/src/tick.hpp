#pragma once

#include <cstddef>
#include <string>
#include <vector>

// One string for each row, with 'O' for alive and '.' for dead.
using Board = std::vector<std::string>;

inline Board tick(const Board& board) {
  const std::size_t height = board.size();
  const std::size_t width = board.front().size();

  // Every live cell adds one to the cells around it.
  std::vector<std::vector<int>> counts(height, std::vector<int>(width, 0));
  for (std::size_t row = 0; row < height; ++row) {
    for (std::size_t column = 0; column < width; ++column) {
      if (board[row][column] == 'O') {
        const std::size_t top = row > 0 ? row - 1 : 0;
        const std::size_t left = column > 0 ? column - 1 : 0;
        for (std::size_t near_row = top; near_row <= row + 1; ++near_row) {
          for (std::size_t near_column = left; near_column <= column + 1; ++near_column) {
            if (near_row < height && near_column < width) {
              if (near_row != row || near_column != column) {
                ++counts[near_row][near_column];
              }
            }
          }
        }
      }
    }
  }

  // Then come the deaths and births.
  Board next = board;
  for (std::size_t row = 0; row < height; ++row) {
    for (std::size_t column = 0; column < width; ++column) {
      if (board[row][column] == 'O') {
        if (counts[row][column] < 2 || counts[row][column] > 3) {
          next[row][column] = '.';
        }
      } else {
        if (counts[row][column] == 3) {
          next[row][column] = 'O';
        }
      }
    }
  }
  return next;
}
