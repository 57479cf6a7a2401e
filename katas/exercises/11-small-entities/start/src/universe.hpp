#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

// An endless plane, stored as a rectangle that grows whenever life needs more room.
class Universe {
 public:
  void add(int row, int column) {
    // Work out the rectangle that takes in the new cell.
    int top = row;
    int left = column;
    int bottom = row;
    int right = column;
    if (!cells_.empty()) {
      top = std::min(top, top_);
      left = std::min(left, left_);
      bottom = std::max(bottom, bottom_);
      right = std::max(right, right_);
    }

    // Move the old cells into it.
    if (cells_.empty() || top != top_ || left != left_ || bottom != bottom_ || right != right_) {
      std::vector<bool> cells;
      for (int each_row = top; each_row <= bottom; ++each_row) {
        for (int each_column = left; each_column <= right; ++each_column) {
          cells.push_back(is_alive(each_row, each_column));
        }
      }
      cells_ = cells;
      top_ = top;
      left_ = left;
      bottom_ = bottom;
      right_ = right;
    }

    const int index = ((row - top_) * (right_ - left_ + 1)) + (column - left_);
    cells_[static_cast<std::size_t>(index)] = true;
  }

  bool is_alive(int row, int column) const {
    if (row < top_ || row > bottom_) {
      return false;
    }
    if (column < left_ || column > right_) {
      return false;
    }
    const int width = right_ - left_ + 1;
    const int index = ((row - top_) * width) + (column - left_);
    return cells_[static_cast<std::size_t>(index)];
  }

  Universe next() const {
    Universe universe;
    // Births can happen one step outside the rectangle.
    for (int row = top_ - 1; row <= bottom_ + 1; ++row) {
      for (int column = left_ - 1; column <= right_ + 1; ++column) {
        // Count the neighbours.
        int neighbours = 0;
        for (int near_row = row - 1; near_row <= row + 1; ++near_row) {
          for (int near_column = column - 1; near_column <= column + 1; ++near_column) {
            const bool is_itself = near_row == row && near_column == column;
            if (!is_itself && is_alive(near_row, near_column)) {
              ++neighbours;
            }
          }
        }

        // Apply the rules.
        bool lives = neighbours == 3;
        if (is_alive(row, column)) {
          lives = neighbours == 2 || neighbours == 3;
        }
        if (lives) {
          universe.add(row, column);
        }
      }
    }
    return universe;
  }

  std::vector<std::pair<int, int>> living() const {
    std::vector<std::pair<int, int>> found;
    for (int row = top_; row <= bottom_; ++row) {
      for (int column = left_; column <= right_; ++column) {
        if (is_alive(row, column)) {
          found.emplace_back(row, column);
        }
      }
    }
    return found;
  }

 private:
  int top_ = 0;
  int left_ = 0;
  int bottom_ = -1;
  int right_ = -1;
  std::vector<bool> cells_;
};
