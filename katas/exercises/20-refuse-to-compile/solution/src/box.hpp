#pragma once

#include "position.hpp"

// A rectangle of the plane. Both corners are inside it.
class Box {
 public:
  Box(Position top_left, Position bottom_right) : first_{top_left}, last_{bottom_right} {}

  bool contains(Position position) const {
    return first_.row <= position.row && position.row <= last_.row &&
           first_.column <= position.column && position.column <= last_.column;
  }

  // Where a position goes when the box is turned upside down.
  Position flipped(Position position) const {
    return {first_.row + (last_.row - position.row), position.column};
  }

 private:
  Position first_;
  Position last_;
};
