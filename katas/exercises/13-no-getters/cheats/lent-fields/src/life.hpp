#pragma once

#include "model.hpp"

inline void count_around(Position position, Cells& cells) {
  position.with([&](int row, int column) {
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        cells[{row + down, column + right}].with(
            [&](bool&, int& neighbours) { neighbours += down != 0 || right != 0 ? 1 : 0; });
      }
    }
  });
}

inline void tick(World& world) {
  world.with([](Cells& cells) {
    for (auto& entry : Cells{cells}) {
      entry.second.with([&](bool alive, int) {
        if (alive) {
          count_around(entry.first, cells);
        }
      });
    }
    for (auto& entry : cells) {
      entry.second.with([](bool& alive, int& neighbours) {
        alive = neighbours == 3 || (alive && neighbours == 2);
        neighbours = 0;
      });
    }
  });
}
