#pragma once

#include <compare>
#include <vector>

struct Position {
  int row;
  int column;

  std::vector<Position> neighbours() const {
    std::vector<Position> found;
    for (const int near_row : {row - 1, row, row + 1}) {
      for (const int near_column : {column - 1, column, column + 1}) {
        found.push_back({near_row, near_column});
      }
    }
    std::erase(found, *this);
    return found;
  }

  auto operator<=>(const Position&) const = default;
};

// Both ends are included.
struct Range {
  int first;
  int last;

  bool contains(int number) const { return first <= number && number <= last; }
};

struct Rules {
  Range birth{3, 3};
  Range survival{2, 3};
};

class Bounds {
 public:
  Bounds(int height, int width) : rows_{0, height - 1}, columns_{0, width - 1} {}

  std::vector<Position> positions() const {
    std::vector<Position> found;
    for (int row = 0; rows_.contains(row); ++row) {
      for (int column = 0; columns_.contains(column); ++column) {
        found.push_back({row, column});
      }
    }
    return found;
  }

 private:
  Range rows_;
  Range columns_;
};
