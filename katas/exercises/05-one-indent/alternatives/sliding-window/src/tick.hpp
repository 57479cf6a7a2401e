#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

// One string for each row, with 'O' for alive and '.' for dead.
using Board = std::vector<std::string>;

// A window is three by three cells in reading order, so the fifth is its middle.
inline bool middle_lives_next(const std::string& window) {
  const bool alive = window[4] == 'O';
  const auto neighbours = std::ranges::count(window, 'O') - (alive ? 1 : 0);
  return alive ? neighbours == 2 || neighbours == 3 : neighbours == 3;
}

// Three rows, which are all that the future of the middle one depends on.
struct Band {
  std::string above;
  std::string middle;
  std::string below;

  std::string window_at(std::size_t left) const {
    return above.substr(left, 3) + middle.substr(left, 3) + below.substr(left, 3);
  }

  // Without its first and last cells, which are in the middle of no window.
  std::string next_middle() const {
    std::string next;
    for (std::size_t left = 0; left + 3 <= middle.size(); ++left) {
      next += middle_lives_next(window_at(left)) ? 'O' : '.';
    }
    return next;
  }
};

inline Board with_dead_border(const Board& board) {
  const std::string dead_row(board.at(0).size() + 2, '.');
  Board framed{dead_row};
  for (const auto& row : board) {
    framed.push_back('.' + row + '.');
  }
  framed.push_back(dead_row);
  return framed;
}

inline Board tick(const Board& board) {
  const auto framed = with_dead_border(board);
  Board next;
  for (std::size_t top = 0; top + 3 <= framed.size(); ++top) {
    const Band band{framed[top], framed[top + 1], framed[top + 2]};
    next.push_back(band.next_middle());
  }
  return next;
}
