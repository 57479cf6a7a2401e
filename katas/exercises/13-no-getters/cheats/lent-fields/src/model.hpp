#pragma once

#include <map>

class Position {
 public:
  Position(int row, int column) : row_{row}, column_{column} {}

  void with(auto use) const { use(row_, column_); }

  auto operator<=>(const Position&) const = default;

 private:
  int row_;
  int column_;
};

class Cell {
 public:
  template <typename Use>
  void with(Use use) {
    use(alive_, neighbours_);
  }

 private:
  bool alive_ = false;
  int neighbours_ = 0;
};

using Cells = std::map<Position, Cell>;

class World {
 public:
  void with(auto use) { use(cells_); }

 private:
  Cells cells_;
};
