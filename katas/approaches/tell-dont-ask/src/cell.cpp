#include "cell.hpp"

namespace tell_dont_ask {

void Cell::meet(Neighbour& /*neighbour*/) {}

void Cell::announce() const {}

bool Cell::advance() {
  const State* before = state;
  state = &state->successor(live_neighbours);
  return state != before;
}

}  // namespace tell_dont_ask
