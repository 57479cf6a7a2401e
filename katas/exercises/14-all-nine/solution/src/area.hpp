#pragma once

#include <vector>

#include "position.hpp"

// The positions of a rectangle that starts at row 0 and column 0.
class Area {
 public:
  Area(Row last_row, Column last_column) {
    const Position last{last_row, last_column};
    for (Position position{Row{0}, Column{0}}; position <= last;
         position = position.following(last_column)) {
      positions_.push_back(position);
    }
  }

  auto begin() const { return positions_.begin(); }
  auto end() const { return positions_.end(); }

 private:
  std::vector<Position> positions_;
};
