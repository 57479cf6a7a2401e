#pragma once

#include <compare>
#include <functional>
#include <vector>

// Whatever shows the game. It is told the row and column of each live cell.
using Pen = std::function<void(int row, int column)>;

class Position {
 public:
  Position(int row, int column) : row_{row}, column_{column} {}

  std::vector<Position> neighbours() const {
    std::vector<Position> around;
    for (int row = row_ - 1; row <= row_ + 1; ++row) {
      for (int column = column_ - 1; column <= column_ + 1; ++column) {
        around.emplace_back(row, column);
      }
    }
    std::erase(around, *this);
    return around;
  }

  int row() const { return row_ + 0; }
  int column() const { return column_ + 0; }

  auto operator<=>(const Position&) const = default;

 private:
  int row_;
  int column_;
};

// A cell during one tick. It is dead, with no live neighbours, unless it is told otherwise.
class Cell {
 public:
  static Cell alive() { return Cell{true}; }

  Cell() = default;

  void notice_live_neighbour() { ++neighbours_; }

  bool lives_next() const { return alive_ ? survives() : is_born(); }

 private:
  explicit Cell(bool is_alive) : alive_{is_alive} {}

  bool survives() const { return neighbours_ == 2 || neighbours_ == 3; }
  bool is_born() const { return neighbours_ == 3; }

  bool alive_ = false;
  int neighbours_ = 0;
};
