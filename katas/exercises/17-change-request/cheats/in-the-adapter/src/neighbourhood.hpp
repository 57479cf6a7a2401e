#pragma once

#include <array>

#include "position.hpp"

// The eight positions around a centre, clockwise from the top.
class Neighbourhood {
 public:
  explicit Neighbourhood(Position centre)
      : positions_{centre.above(), centre.above().right(), centre.right(), centre.below().right(),
                   centre.below(), centre.below().left(),  centre.left(),  centre.above().left()} {}

  auto begin() const { return positions_.begin(); }
  auto end() const { return positions_.end(); }

 private:
  std::array<Position, 8> positions_;
};
