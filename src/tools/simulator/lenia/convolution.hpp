#pragma once

#include <memory>

#include "simulator/lenia/grid.hpp"
#include "simulator/lenia/neighbourhood.hpp"

namespace lenia {

// Finds every cell's potential at once, on a torus of one size, by fast Fourier transform.
// The neighbourhood is transformed once, and copies share the result.
class Convolution {
 public:
  Convolution(const Neighbourhood& neighbourhood, int size);

  Grid potentials_of(const Grid& cells) const;

 private:
  class Spectrum;

  int reach_;
  std::shared_ptr<const Spectrum> weights_;
};

}  // namespace lenia
