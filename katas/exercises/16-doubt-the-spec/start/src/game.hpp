#pragma once

#include <map>
#include <set>
#include <utility>

using Position = std::pair<int, int>;
using Cells = std::set<Position>;

// Leaves out the positions that have no live neighbour.
inline std::map<Position, int> neighbour_counts(const Cells& living) {
  std::map<Position, int> counts;
  for (const auto& [row, column] : living) {
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        if (down != 0 || right != 0) {
          ++counts[{row + down, column + right}];
        }
      }
    }
  }
  return counts;
}

// The rules and nothing else: it takes no shortcut.
inline Cells tick(const Cells& living) {
  Cells next;
  for (const auto& [position, count] : neighbour_counts(living)) {
    if (living.contains(position) ? count == 2 || count == 3 : count == 3) {
      next.insert(position);
    }
  }
  return next;
}
