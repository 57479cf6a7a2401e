#pragma once

#include <span>
#include <vector>

#include "simulator/lenia/convolution.hpp"
#include "simulator/lenia/grid.hpp"
#include "simulator/lenia/neighbourhood.hpp"
#include "simulator/lenia/rule.hpp"

namespace lenia {

inline constexpr int largest_size = 2048;

// The whole torus at one moment, with the laws that it lives by.
class World {
 public:
  // Throws support::Error if the neighbourhood does not fit, or a value is not from 0 to 1.
  World(Grid cells, const Neighbourhood& neighbourhood, Rule rule);

  // The same size and laws with other cells, in reading order. Throws support::Error unless there
  // is one value from 0 to 1 for each cell.
  World with(std::vector<float> values) const;

  int size() const { return cells_.size(); }
  const Grid& cells() const { return cells_; }
  std::span<const float> values() const { return cells_.values(); }
  double mass() const { return cells_.sum(); }

  const Rule& rule() const { return rule_; }
  Grid potentials() const { return convolution_.potentials_of(cells_); }

 private:
  World(Grid cells, Convolution convolution, Rule rule);

  Grid cells_;
  Convolution convolution_;
  Rule rule_;
};

}  // namespace lenia
