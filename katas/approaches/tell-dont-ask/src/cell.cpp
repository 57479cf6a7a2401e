#include "cell.hpp"

#include <utility>

namespace tell_dont_ask {

void Cell::meet(Neighbour& neighbour) {
  neighbours_.push_back(&neighbour);
}

void Cell::become(const State& next) {
  state_ = &next;
}

void Cell::announce() const {
  for (Neighbour* neighbour : neighbours_) {
    state_->announce_to(*neighbour);
  }
}

void Cell::paint(Canvas& canvas, int row, int col) const {
  state_->paint(canvas, row, col);
}

void Cell::notice_life() {
  ++live_neighbours_;
}

void Cell::advance(ChangeListener& listener) {
  const State* before = state_;
  state_ = &state_->successor(std::exchange(live_neighbours_, 0));
  if (state_ != before) {
    listener.cell_changed();
  }
}

}  // namespace tell_dont_ask
