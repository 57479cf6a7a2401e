#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <string_view>

#include "design.hpp"
#include "fixed_board.hpp"
#include "kit/picture.hpp"

namespace contract {

using design::Board;
using design::Cells;
using design::Point;

// The live cells of a picture whose top left lies at this corner.
inline Cells drawn(std::string_view drawing, Point corner = {}) {
  const kit::Picture picture{std::string{drawing}};
  Cells cells;
  for (const auto [row, column] : picture.living()) {
    cells.insert({corner.row + row, corner.column + column});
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
