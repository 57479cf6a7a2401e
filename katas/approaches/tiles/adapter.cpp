#include "engine_adapter.hpp"
#include "simulator/engines/tiles/tiles.hpp"

namespace design {

template <>
Extent Adapter<Tiles>::extent() {
  return Extent::unbounded;
}

template <>
Cells Adapter<Tiles>::advance(const Cells& seed, Board /*board*/, int ticks) {
  return cells_of(after(ticks, *engines::start_tiles({.cells = runs_of(seed)}, {})));
}

}  // namespace design
