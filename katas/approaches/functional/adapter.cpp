#include "design.hpp"
#include "world.hpp"

namespace design {
namespace {

functional::World world_of(const Cells& cells) {
  functional::World world;
  for (const auto [row, column] : cells) {
    world.insert({row, column});
  }
  return world;
}

Cells cells_of(const functional::World& world) {
  Cells cells;
  for (const auto& [row, column] : world) {
    cells.insert({row, column});
  }
  return cells;
}

}  // namespace

template <>
Extent Adapter<Functional>::extent() {
  return Extent::unbounded;
}

template <>
Cells Adapter<Functional>::advance(const Cells& seed, Board /*board*/, int ticks) {
  return cells_of(functional::run(world_of(seed), ticks).world);
}

}  // namespace design
