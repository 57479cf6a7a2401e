#pragma once

#include "board.hpp"

inline Board tick(const Board& board) {
  return {board.area, {}};
}
