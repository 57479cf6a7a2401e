#include "cell.hpp"

#include <utility>

namespace tell_dont_ask {

void Cell::meet(Neighbour& neighbour) {
  neighbours.push_back(&neighbour);
}

void Cell::become(const State& next) {
  state = &next;
}

void Cell::announce() const {
  for (Neighbour* neighbour : neighbours) {
    state->announce_to(*neighbour);
  }
}

void Cell::paint(Canvas& canvas, int row, int col) const {
  state->paint(canvas, row, col);
}

void Cell::notice_life() {
  ++live_neighbours;
}

bool Cell::advance() {
  const State* before = state;
  state = &state->successor(std::exchange(live_neighbours, 0));
  return state != before;
}

}  // namespace tell_dont_ask
