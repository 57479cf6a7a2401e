#pragma once

#include <vector>

#include "state.hpp"

namespace tell_dont_ask {

struct Cell final : Neighbour {
  void meet(Neighbour& neighbour);
  void become(const State& next);
  void announce() const;
  void paint(Canvas& canvas, int row, int col) const;
  void notice_life() override;

  // Returns whether the cell changed.
  bool advance();

  const State* state = &dead();
  int live_neighbours = 0;
  std::vector<Neighbour*> neighbours;
};

}  // namespace tell_dont_ask
