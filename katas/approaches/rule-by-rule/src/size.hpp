#pragma once

#include "position.hpp"
#include "units.hpp"

namespace rule_by_rule {

struct Size {
  bool contains(Position position) const { return position.is_within(height, width); }
  Offset offset_of(Position position) const { return position.offset_in(width); }
  Position position_at(Offset offset) const { return {offset / width, offset % width}; }

  bool operator==(const Size&) const = default;

  Height height;
  Width width;
};

}  // namespace rule_by_rule
