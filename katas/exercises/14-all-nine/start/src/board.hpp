#pragma once

#include <vector>

// Life on a board of a fixed size. Nothing lives beyond the edge.
class Board {
 public:
  Board(int width, int height)
      : width_(width), height_(height), cells_(height, std::vector<bool>(width)) {}

  bool get_cell(int x, int y) const { return cells_.at(y).at(x); }
  void set_cell(int x, int y, bool alive) { cells_.at(y).at(x) = alive; }

  void step() {
    auto next = cells_;
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        const int cnt = count_neighbours(x, y);
        if (get_cell(x, y)) {
          next[y][x] = cnt == 2 || cnt == 3;
        } else {
          next[y][x] = cnt == 3;
        }
      }
    }
    cells_ = next;
  }

 private:
  int count_neighbours(int x, int y) const {
    int cnt = 0;
    for (int ny = y - 1; ny <= y + 1; ++ny) {
      for (int nx = x - 1; nx <= x + 1; ++nx) {
        const bool on_board = nx >= 0 && nx < width_ && ny >= 0 && ny < height_;
        if (on_board && (nx != x || ny != y) && get_cell(nx, ny)) {
          ++cnt;
        }
      }
    }
    return cnt;
  }

  int width_;
  int height_;
  std::vector<std::vector<bool>> cells_;
};
