#include <algorithm>
#include <map>
#include <span>

#include "simulator/engines/engine.hpp"
#include "simulator/engines/hashlife/hashlife.hpp"
#include "simulator/engines/tiles/tiles.hpp"

namespace engines {
namespace {

constexpr std::size_t mebibyte = 1U << 20U;

// The pattern is in memory beside the engine, so it counts against the same allowance.
Plan with_room_for(const plane::Pattern& pattern, Plan plan) {
  const auto* const tree = std::get_if<plane::Quadtree>(&pattern.cells);
  const auto bytes = tree != nullptr ? std::span{tree->nodes}.size_bytes()
                                     : std::span{std::get<plane::Runs>(pattern.cells)}.size_bytes();
  plan.memory_bytes -= std::min(bytes - (bytes % mebibyte), plan.memory_bytes / 2);
  return plan;
}

}  // namespace

std::unique_ptr<Engine> start(const plane::Pattern& pattern, const Plan& plan) {
  static const std::map<Kind, decltype(&start)> starts{{Kind::automatic, start_automatic},
                                                       {Kind::values, start_values},
                                                       {Kind::tiles, start_tiles},
                                                       {Kind::hashlife, start_hashlife}};
  return starts.at(plan.kind)(pattern, with_room_for(pattern, plan));
}

}  // namespace engines
