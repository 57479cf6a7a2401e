#pragma once

#include <vector>

#include "change_listener.hpp"
#include "state.hpp"

namespace tell_dont_ask {

class Cell final : public Neighbour {
 public:
  void meet(Neighbour& neighbour);
  void become(const State& next);
  void announce() const;
  void paint(Canvas& canvas, int row, int col) const;
  void notice_life() override;
  void advance(ChangeListener& listener);

 private:
  const State* state_ = &dead();
  int live_neighbours_ = 0;
  std::vector<Neighbour*> neighbours_;
};

}  // namespace tell_dont_ask
