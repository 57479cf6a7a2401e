#pragma once

#include "simulator/lenia/grid.hpp"

namespace lenia {

// How much each cell around a centre counts towards its potential. The weights add up to 1.
class Neighbourhood {
 public:
  // Heaviest at half the radius, and nothing at the centre or from the radius outwards.
  static Neighbourhood ring(int radius);

  // An odd number across, with the centre in the middle. Only the proportions matter.
  explicit Neighbourhood(const Grid& weights);

  int width() const { return weights_.size(); }
  int reach() const { return width() / 2; }
  float weight_at(int down, int right) const;

 private:
  Grid weights_;
};

}  // namespace lenia
