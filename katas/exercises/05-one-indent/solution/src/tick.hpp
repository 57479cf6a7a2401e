#pragma once

#include <algorithm>
#include <iterator>

#include "board.hpp"

inline bool lives_next(const Board& board, Position position) {
  const auto neighbours = board.live_neighbours(position);
  if (board.is_alive(position)) {
    return neighbours == 2 || neighbours == 3;
  }
  return neighbours == 3;
}

inline Board tick(const Board& board) {
  Board next{board.area, {}};
  std::ranges::copy_if(board.area.positions(), std::inserter(next.living, next.living.end()),
                       [&](Position position) { return lives_next(board, position); });
  return next;
}
