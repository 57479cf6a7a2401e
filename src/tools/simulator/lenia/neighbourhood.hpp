#pragma once

#include <cmath>
#include <stdexcept>
#include <utility>

#include "simulator/lenia/grid.hpp"

namespace lenia {

// How much each cell around a centre counts towards its potential. The weights add up to 1.
class Neighbourhood {
 public:
  // Heaviest at half the radius, and nothing at the centre or from the radius outwards.
  static Neighbourhood ring(int radius) {
    return Neighbourhood{Grid::centred((2 * radius) - 1, [&](int down, int right) {
      const double r = std::hypot(down, right) / radius;
      return r < 1 ? std::pow(4 * r * (1 - r), 4) : 0;
    })};
  }

  // An odd number across, with the centre in the middle. Only the proportions matter.
  explicit Neighbourhood(Grid weights) : weights_(std::move(weights)), sum_(weights_.sum()) {
    if (width() % 2 == 0 || sum_ <= 0) {
      throw std::invalid_argument{"a neighbourhood needs a middle cell and some weight"};
    }
  }

  int width() const { return weights_.size(); }
  int reach() const { return width() / 2; }

  float weight_at(int down, int right) const {
    const bool is_within_reach = std::abs(down) <= reach() && std::abs(right) <= reach();
    return is_within_reach ? static_cast<float>(weights_.at(reach() + down, reach() + right) / sum_)
                           : 0;
  }

 private:
  Grid weights_;
  double sum_;
};

}  // namespace lenia
