#include <algorithm>

#include "simulator/engines/automatic.hpp"
#include "simulator/engines/engine.hpp"
#include "simulator/engines/hashlife/hashlife.hpp"
#include "simulator/engines/tiles/tiles.hpp"
#include "simulator/engines/values.hpp"

namespace engines {
namespace {

constexpr std::size_t mebibyte = 1U << 20U;

std::size_t bytes_in(const plane::Runs& runs) {
  return runs.size() * sizeof(plane::Run);
}

std::size_t bytes_in(const plane::Quadtree& tree) {
  return tree.nodes.size() * sizeof(plane::Quadtree::Node);
}

// The pattern is in memory beside the engine, so it counts against the same allowance.
Plan with_room_for(const plane::Pattern& pattern, Plan plan) {
  const auto bytes = std::visit([](const auto& cells) { return bytes_in(cells); }, pattern.cells);
  plan.memory_bytes -= std::min(bytes - (bytes % mebibyte), plan.memory_bytes / 2);
  return plan;
}

}  // namespace

std::unique_ptr<Engine> start(const plane::Pattern& pattern, const Plan& plan) {
  const auto rest = with_room_for(pattern, plan);
  switch (plan.kind) {
    case Kind::values:
      return start_values(pattern, rest);
    case Kind::tiles:
      return start_tiles(pattern, rest);
    case Kind::hashlife:
      return start_hashlife(pattern, rest);
    case Kind::automatic:
      break;
  }
  return start_automatic(pattern, rest);
}

}  // namespace engines
