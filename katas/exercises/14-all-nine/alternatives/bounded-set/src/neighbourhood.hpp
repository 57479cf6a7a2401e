#pragma once

#include <array>

#include "position.hpp"

class Neighbourhood {
 public:
  explicit Neighbourhood(Position centre)
      : positions_{centre.north(), centre.north().east(), centre.east(), centre.south().east(),
                   centre.south(), centre.south().west(), centre.west(), centre.north().west()} {}

  auto begin() const { return positions_.begin(); }
  auto end() const { return positions_.end(); }

 private:
  std::array<Position, 8> positions_;
};
