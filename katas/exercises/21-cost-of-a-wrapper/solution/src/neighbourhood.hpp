#pragma once

#include <array>

#include "position.hpp"

class Neighbourhood {
 public:
  constexpr explicit Neighbourhood(Position centre)
      : positions_{centre.moved(Step::back, Step::back), centre.moved(Step::back, Step::stay),
                   centre.moved(Step::back, Step::on),   centre.moved(Step::stay, Step::back),
                   centre.moved(Step::stay, Step::on),   centre.moved(Step::on, Step::back),
                   centre.moved(Step::on, Step::stay),   centre.moved(Step::on, Step::on)} {}

  constexpr auto begin() const { return positions_.begin(); }
  constexpr auto end() const { return positions_.end(); }

 private:
  std::array<Position, 8> positions_;
};
