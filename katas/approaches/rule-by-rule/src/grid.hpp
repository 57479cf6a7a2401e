#pragma once

#include <ranges>

#include "cell.hpp"
#include "cells.hpp"
#include "position.hpp"
#include "size.hpp"

namespace rule_by_rule {

// One generation. Beyond the border all is dead, and whatever is placed there is lost.
class Grid {
 public:
  explicit Grid(Size size) : size_(size), cells_(size.area()) {}

  bool contains(Position position) const { return size_.contains(position); }

  // A lazy view, row by row. It must not outlive the grid.
  auto positions() const {
    const auto locate = [this](Offset offset) { return size_.position_at(offset); };
    return cells_.offsets() | std::views::transform(locate);
  }

  Cell at(Position position) const {
    return contains(position) ? cells_[size_.offset_of(position)] : Cell::dead;
  }

  void place(Position position, Cell cell) {
    if (contains(position)) {
      cells_[size_.offset_of(position)] = cell;
    }
  }

  bool operator==(const Grid&) const = default;

 private:
  Size size_;
  Cells cells_;
};

}  // namespace rule_by_rule
