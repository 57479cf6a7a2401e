#pragma once

#include <array>

#include "position.hpp"

// The eight positions around the origin, moved to lie around a centre.
class Neighbourhood {
 public:
  explicit Neighbourhood(Position centre) {
    for (auto& [row, column] : positions_) {
      row += centre.row;
      column += centre.column;
    }
  }

  auto begin() const { return positions_.begin(); }
  auto end() const { return positions_.end(); }

 private:
  std::array<Position, 8> positions_{
      {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
};
