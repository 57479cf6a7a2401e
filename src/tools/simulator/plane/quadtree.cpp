#include "simulator/plane/quadtree.hpp"

#include <algorithm>
#include <bit>

#include "simulator/plane/limits.hpp"
#include "support/error.hpp"

namespace plane {
namespace {

// Of each node. Counting stops just over the limit, so it cannot overflow.
std::vector<std::int64_t> populations_in(const Quadtree& tree) {
  std::vector<std::int64_t> counts;
  for (const auto& node : tree.nodes) {
    auto& count = counts.emplace_back(0);
    for (const auto quarter : node.quarters) {
      count += counts.at(quarter);
    }
    count = std::min(count + std::popcount(node.cells), largest_population + 1);
  }
  return counts;
}

struct Expansion {
  const Quadtree* tree;
  std::vector<std::int64_t> populations;
  Runs runs{};

  void collect(const Quadtree::Node& node, Point corner) {
    for (auto bits = node.cells; bits != 0; bits &= bits - 1) {
      const auto bit = std::countr_zero(bits);
      append(runs, {.start = {.y = corner.y + (bit / 8), .x = corner.x + (bit % 8)}});
    }
    const auto half = std::int64_t{1} << (node.level - 1);
    for (std::int64_t index = 0; const auto quarter : node.quarters) {
      if (populations[quarter] != 0) {
        collect(tree->nodes[quarter],
                {.y = corner.y + (index / 2 * half), .x = corner.x + (index % 2 * half)});
      }
      ++index;
    }
  }
};

}  // namespace

Runs expanded(const Quadtree& tree) {
  Expansion expansion{.tree = &tree, .populations = populations_in(tree)};
  if (expansion.populations.back() > largest_population) {
    throw support::Error{
        "the macrocell holds more than the {} live cells that can be listed; run it with --engine "
        "hashlife and no board",
        largest_population};
  }
  expansion.runs.reserve(static_cast<std::size_t>(expansion.populations.back()));
  const auto half = std::int64_t{1} << (tree.nodes.back().level - 1);
  expansion.collect(tree.nodes.back(), {.y = tree.centre.y - half, .x = tree.centre.x - half});
  return tidied(std::move(expansion.runs));
}

}  // namespace plane
