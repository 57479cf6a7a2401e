#pragma once

#include <cstddef>
#include <vector>

struct Position {
  int row;
  int column;

  Position above() const { return {row - 1, column}; }
  Position below() const { return {row + 1, column}; }
  Position left() const { return {row, column - 1}; }
  Position right() const { return {row, column + 1}; }
};

// A number for each position of a board whose opposite edges are joined.
class Torus {
 public:
  template <typename Formula>
  Torus(int height, int width, Formula number_at) : height_{height}, width_{width} {
    for (int row = 0; row < height; ++row) {
      for (int column = 0; column < width; ++column) {
        numbers_.push_back(number_at(Position{row, column}));
      }
    }
  }

  // Another torus of this size.
  template <typename Formula>
  Torus filled_by(Formula number_at) const {
    return {height_, width_, number_at};
  }

  int at(Position position) const {
    const int index = (wrapped(position.row, height_) * width_) + wrapped(position.column, width_);
    return numbers_[static_cast<std::size_t>(index)];
  }

 private:
  static int wrapped(int place, int length) { return (place + length) % length; }

  int height_;
  int width_;
  std::vector<int> numbers_;
};
