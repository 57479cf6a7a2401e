#pragma once

#include <stdexcept>

#include "position.hpp"
#include "units.hpp"

namespace rule_by_rule {

// Where a board ends, and how its positions map to one line of cells.
class Size {
 public:
  Size(Height height, Width width) : height_(height), width_(width) {
    if (height < Height{1} || width < Width{1}) {
      throw std::invalid_argument("a board needs at least one row and one column");
    }
  }

  Area area() const { return height_ * width_; }
  bool contains(Position position) const { return position.is_within(height_, width_); }
  Offset offset_of(Position position) const { return position.offset_in(width_); }
  Position position_at(Offset offset) const { return {offset / width_, offset % width_}; }

  bool operator==(const Size&) const = default;

 private:
  Height height_;
  Width width_;
};

}  // namespace rule_by_rule
