#pragma once

#include "board.hpp"
#include "rule.hpp"

inline Board tick(const Board& /*board*/, const Rule& /*rule*/) {
  return Board{Size{}};
}
