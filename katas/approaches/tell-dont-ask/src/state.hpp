#pragma once

#include "canvas.hpp"
#include "neighbour.hpp"

namespace tell_dont_ask {

class State {
 public:
  virtual ~State() = default;

  virtual void announce_to(Neighbour& neighbour) const = 0;
  virtual void paint(Canvas& canvas, int row, int col) const = 0;
  virtual const State& successor(int live_neighbours) const = 0;
};

const State& alive();
const State& dead();

}  // namespace tell_dont_ask
