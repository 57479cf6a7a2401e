#pragma once

#include <compare>
#include <vector>

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};

// A rectangle of positions.
class Area {
 public:
  Area(Position top_left, int height, int width)
      : top_left_{top_left}, height_{height}, width_{width} {}

  static Area around(Position centre) { return {{centre.row - 1, centre.column - 1}, 3, 3}; }

  std::vector<Position> positions() const {
    std::vector<Position> found;
    for (auto position = top_left_; position.row < top_left_.row + height_;
         position = after(position)) {
      found.push_back(position);
    }
    return found;
  }

 private:
  // In reading order.
  Position after(Position position) const {
    if (position.column + 1 < top_left_.column + width_) {
      return {position.row, position.column + 1};
    }
    return {position.row + 1, top_left_.column};
  }

  Position top_left_;
  int height_;
  int width_;
};
