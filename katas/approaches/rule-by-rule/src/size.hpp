#pragma once

#include "position.hpp"
#include "units.hpp"

namespace rule_by_rule {

struct Size {
  bool contains(Position position) const {
    const auto [row, column] = position;
    return row >= Row{0} && row < height && column >= Column{0} && column < width;
  }

  Offset offset_of(Position position) const { return (position.row * width) + position.column; }
  Position position_at(Offset offset) const { return {offset / width, offset % width}; }

  bool operator==(const Size&) const = default;

  Height height;
  Width width;
};

}  // namespace rule_by_rule
