#pragma once

#include <algorithm>

#include "simulator/lenia/rule.hpp"

namespace lenia {

// Dead at 0, alive at 1, or anywhere between.
class Cell {
 public:
  explicit Cell(float value) : value_(std::clamp(value, 0.0F, 1.0F)) {}

  float value() const { return value_; }

  Cell next(Potential potential, const Rule& rule) const {
    return Cell{value_ + rule.growth_at(potential)};
  }

 private:
  float value_;
};

}  // namespace lenia
