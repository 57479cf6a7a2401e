#include "engine_adapter.hpp"
#include "simulator/engines/hashlife/hashlife.hpp"

namespace design {

template <>
Extent Adapter<HashLife>::extent() {
  return Extent::unbounded;
}

template <>
Cells Adapter<HashLife>::advance(const Cells& seed, Board /*board*/, int ticks) {
  return cells_of(after(ticks, *engines::start_hashlife({.cells = runs_of(seed)}, {})));
}

}  // namespace design
