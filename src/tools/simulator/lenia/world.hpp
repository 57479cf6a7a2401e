#pragma once

#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "simulator/lenia/convolution.hpp"
#include "simulator/lenia/grid.hpp"
#include "simulator/lenia/neighbourhood.hpp"
#include "simulator/lenia/rule.hpp"
#include "support/error.hpp"

namespace lenia {

inline constexpr int largest_size = 2048;

// The whole torus at one moment, with the laws that it lives by.
class World {
 public:
  // Throws support::Error if the neighbourhood does not fit, or a value is not from 0 to 1.
  World(const Grid& cells, const Neighbourhood& neighbourhood, Rule rule)
      : World(cells, Convolution{neighbourhood, cells.size()}, rule) {
    if (size() < neighbourhood.width()) {
      throw support::Error{"a size of {} is too small: the neighbourhood is {} cells across",
                           size(), neighbourhood.width()};
    }
  }

  // The same size and laws with other cells, in reading order. Throws support::Error unless there
  // is one value from 0 to 1 for each cell.
  World with(std::vector<float> values) const {
    if (values.size() != cells_.values().size()) {
      throw support::Error{"a world of size {} has {} values, not {}", size(),
                           cells_.values().size(), values.size()};
    }
    return {Grid{size(), std::move(values)}, convolution_, rule_};
  }

  int size() const { return cells_.size(); }
  const Grid& cells() const { return cells_; }
  std::span<const float> values() const { return cells_.values(); }
  double mass() const { return cells_.sum(); }

  const Rule& rule() const { return rule_; }
  Grid potentials() const { return convolution_.potentials_of(cells_); }

 private:
  World(Grid cells, Convolution convolution, Rule rule)
      : cells_(std::move(cells)), convolution_(std::move(convolution)), rule_(rule) {
    for (const float value : values()) {
      if (std::isnan(value) || value < 0 || value > 1) {
        throw support::Error{"a cell's value runs from 0 to 1, but one is {}", value};
      }
    }
  }

  Grid cells_;
  Convolution convolution_;
  Rule rule_;
};

}  // namespace lenia
