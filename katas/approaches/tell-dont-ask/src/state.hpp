#pragma once

namespace tell_dont_ask {

class State {
 public:
  virtual ~State() = default;

  virtual const State& successor(int live_neighbours) const = 0;
};

const State& alive();
const State& dead();

}  // namespace tell_dont_ask
