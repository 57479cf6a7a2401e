#pragma once

#include <array>

#include "position.hpp"

namespace census {

// The eight positions that touch a centre, by a side or by a corner.
class Neighbourhood {
 public:
  constexpr explicit Neighbourhood(Position centre)
      : positions_{centre.above().left(), centre.above(),        centre.above().right(),
                   centre.left(),         centre.right(),        centre.below().left(),
                   centre.below(),        centre.below().right()} {}

  constexpr auto begin() const { return positions_.begin(); }
  constexpr auto end() const { return positions_.end(); }

  bool operator==(const Neighbourhood&) const = default;

 private:
  std::array<Position, 8> positions_;
};

}  // namespace census
