#pragma once

#include "board.hpp"
#include "rule.hpp"

inline Board tick(const Board& board, const Rule& rule) {
  Board next = board;
  for (const auto [position, alive] : board.cells()) {
    next.put({position, rule.lives_next(alive, board.live_neighbours(position))});
  }
  return next;
}
