#pragma once

#include <cstddef>
#include <vector>

struct Position {
  int row;
  int column;
};

struct Size {
  int height;
  int width;

  bool contains(Position position) const {
    return position.row >= 0 && position.row < height && position.column >= 0 &&
           position.column < width;
  }

  std::size_t index_of(Position position) const {
    const int index = (position.row * width) + position.column;
    return static_cast<std::size_t>(index);
  }
};

struct Cell {
  Position position;
  bool alive;
};

class Board {
 public:
  explicit Board(Size size) : size_{size} {
    for (int row = 0; row < size.height; ++row) {
      for (int column = 0; column < size.width; ++column) {
        cells_.push_back({{row, column}, false});
      }
    }
  }

  void put(Cell cell) { cells_[size_.index_of(cell.position)] = cell; }

  int live_neighbours(Position centre) const {
    int count = is_alive(centre) ? -1 : 0;
    for (const int row : {centre.row - 1, centre.row, centre.row + 1}) {
      for (const int column : {centre.column - 1, centre.column, centre.column + 1}) {
        count += is_alive({row, column}) ? 1 : 0;
      }
    }
    return count;
  }

  const std::vector<Cell>& cells() const { return cells_; }

 private:
  bool is_alive(Position position) const {
    return size_.contains(position) && cells_[size_.index_of(position)].alive;
  }

  Size size_;
  std::vector<Cell> cells_;
};
