#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string_view>

#include "design.hpp"

namespace contract {

using design::Board;
using design::Cells;
using design::Point;

// The one board that the design under test can play on, if there is only one.
std::optional<Board> fixed_board();

// 'O' is alive and '.' is dead, and a space ends a row.
inline Cells drawn(std::string_view picture, Point corner = {}) {
  Cells cells;
  auto at = corner;
  for (const char mark : picture) {
    if (mark == 'O') {
      cells.insert(at);
    }
    at = mark == ' ' ? Point{at.row + 1, corner.column} : Point{at.row, at.column + 1};
  }
  return cells;
}

// Three cells in eight are alive, out to the border. A number gives the same soup on any machine.
inline Cells soup(Board board, std::uint32_t number) {
  std::mt19937 random{number};
  Cells cells;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      if (random() % 8 < 3) {
        cells.insert({row, column});
      }
    }
  }
  return cells;
}

}  // namespace contract
