#include "simulator/lenia/neighbourhood.hpp"

#include <cmath>
#include <stdexcept>

namespace lenia {
namespace {

Grid normalised(const Grid& weights) {
  const double sum = weights.sum();
  if (weights.size() % 2 == 0 || sum <= 0) {
    throw std::invalid_argument{"a neighbourhood needs a middle cell and some weight"};
  }
  return Grid::of(weights.size(),
                  [&](int row, int column) { return weights.at(row, column) / sum; });
}

}  // namespace

Neighbourhood Neighbourhood::ring(int radius) {
  return Neighbourhood{Grid::centred((2 * radius) - 1, [&](int down, int right) {
    const double r = std::hypot(down, right) / radius;
    return r < 1 ? std::pow(4 * r * (1 - r), 4) : 0;
  })};
}

Neighbourhood::Neighbourhood(const Grid& weights) : weights_(normalised(weights)) {}

float Neighbourhood::weight_at(int down, int right) const {
  const bool is_within_reach = std::abs(down) <= reach() && std::abs(right) <= reach();
  return is_within_reach ? weights_.at(reach() + down, reach() + right) : 0;
}

}  // namespace lenia
