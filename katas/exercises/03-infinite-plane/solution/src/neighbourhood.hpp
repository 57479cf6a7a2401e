#pragma once

#include <algorithm>
#include <array>

#include "position.hpp"

class Neighbourhood {
 public:
  explicit Neighbourhood(Position centre)
      : positions_{centre.moved(-1, -1), centre.moved(-1, 0), centre.moved(-1, 1),
                   centre.moved(0, -1),  centre.moved(0, 1),  centre.moved(1, -1),
                   centre.moved(1, 0),   centre.moved(1, 1)} {}

  auto begin() const { return positions_.begin(); }
  auto end() const { return positions_.end(); }

  bool contains(Position position) const {
    return std::ranges::find(positions_, position) != end();
  }

  bool operator==(const Neighbourhood&) const = default;

 private:
  std::array<Position, 8> positions_;
};
