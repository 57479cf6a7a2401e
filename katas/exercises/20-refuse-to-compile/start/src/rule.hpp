#pragma once

// From 0 to 8.
using Neighbours = int;

inline bool lives_next(bool is_alive, Neighbours neighbours) {
  return is_alive ? neighbours == 2 || neighbours == 3 : neighbours == 3;
}
