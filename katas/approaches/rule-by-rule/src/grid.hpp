#pragma once

#include <ranges>

#include "cell.hpp"
#include "cells.hpp"
#include "position.hpp"
#include "size.hpp"

namespace rule_by_rule {

// One generation. Beyond the border all is dead, and whatever is placed there is lost.
struct Grid {
  explicit Grid(Size extent) : size(extent), cells(extent.area()) {}

  bool contains(Position position) const { return size.contains(position); }

  auto positions() const {
    const auto locate = [this](Offset offset) { return size.position_at(offset); };
    return cells.offsets() | std::views::transform(locate);
  }

  Cell at(Position position) const {
    return size.contains(position) ? cells[size.offset_of(position)] : Cell::dead;
  }

  void place(Position position, Cell cell) {
    if (size.contains(position)) {
      cells[size.offset_of(position)] = cell;
    }
  }

  bool operator==(const Grid&) const = default;

  Size size;
  Cells cells;
};

}  // namespace rule_by_rule
