#pragma once

#include <vector>

#include "position.hpp"

class Neighbourhood {
 public:
  explicit Neighbourhood(Position centre)
      : positions_{centre.moved(Step::back, Step::back), centre.moved(Step::back, Step::stay),
                   centre.moved(Step::back, Step::on),   centre.moved(Step::stay, Step::back),
                   centre.moved(Step::stay, Step::on),   centre.moved(Step::on, Step::back),
                   centre.moved(Step::on, Step::stay),   centre.moved(Step::on, Step::on)} {}

  auto begin() const { return positions_.begin(); }
  auto end() const { return positions_.end(); }

 private:
  std::vector<Position> positions_;
};
