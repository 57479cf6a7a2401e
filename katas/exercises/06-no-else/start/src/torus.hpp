#pragma once

#include <compare>
#include <set>

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};

using Cells = std::set<Position>;

enum class Direction { north, north_east, east, south_east, south, south_west, west, north_west };

enum class Fate { lonely, content, crowded, born, empty };

inline Fate fate_of(bool alive, int neighbours) {
  Fate fate{};
  if (alive) {
    if (neighbours < 2) {
      fate = Fate::lonely;
    } else if (neighbours > 3) {
      fate = Fate::crowded;
    } else {
      fate = Fate::content;
    }
  } else if (neighbours == 3) {
    fate = Fate::born;
  } else {
    fate = Fate::empty;
  }
  return fate;
}

// A board whose opposite edges are joined.
class Torus {
 public:
  Torus(int height, int width) : height_{height}, width_{width} {}

  Cells tick(const Cells& living) const {
    Cells next = living;
    for (int row = 0; row < height_; ++row) {
      for (int column = 0; column < width_; ++column) {
        const Position position{row, column};
        const Fate fate = fate_of(living.contains(position), live_neighbours(living, position));
        if (fate == Fate::lonely || fate == Fate::crowded) {
          next.erase(position);
        } else if (fate == Fate::born) {
          next.insert(position);
        }
      }
    }
    return next;
  }

 private:
  int live_neighbours(const Cells& living, Position position) const {
    using enum Direction;
    int count = 0;
    for (const auto way :
         {north, north_east, east, south_east, south, south_west, west, north_west}) {
      if (living.contains(step(position, way))) {
        ++count;
      }
    }
    return count;
  }

  Position step(Position from, Direction way) const {
    using enum Direction;
    Position to{};
    if (way == north || way == north_east || way == north_west) {
      if (from.row == 0) {
        to.row = height_ - 1;
      } else {
        to.row = from.row - 1;
      }
    } else if (way == south || way == south_east || way == south_west) {
      if (from.row == height_ - 1) {
        to.row = 0;
      } else {
        to.row = from.row + 1;
      }
    } else {
      to.row = from.row;
    }
    if (way == west || way == north_west || way == south_west) {
      if (from.column == 0) {
        to.column = width_ - 1;
      } else {
        to.column = from.column - 1;
      }
    } else if (way == east || way == north_east || way == south_east) {
      if (from.column == width_ - 1) {
        to.column = 0;
      } else {
        to.column = from.column + 1;
      }
    } else {
      to.column = from.column;
    }
    return to;
  }

  int height_;
  int width_;
};
