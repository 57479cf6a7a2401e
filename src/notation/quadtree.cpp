#include "notation/quadtree.hpp"

#include <algorithm>
#include <bit>

#include "notation/limits.hpp"
#include "support/error.hpp"

namespace notation {
namespace {

bool is_over_limit(const Quadtree& tree) {
  std::vector<std::int64_t> counts;
  for (const auto& node : tree.nodes) {
    auto& count = counts.emplace_back(0);
    for (const auto quarter : node.quarters) {
      count += counts.at(quarter);
    }
    count = std::min(count + std::popcount(node.cells), largest_population + 1);
  }
  return counts.back() > largest_population;
}

void collect(const Quadtree& tree, const Quadtree::Node& node, Point corner,
             std::vector<Point>& points) {
  for (auto bits = node.cells; bits != 0; bits &= bits - 1) {
    const auto bit = std::countr_zero(bits);
    points.push_back({.y = corner.y + (bit / 8), .x = corner.x + (bit % 8)});
  }
  const auto half = std::int64_t{1} << (node.level - 1);
  for (std::int64_t index = 0; const auto quarter : node.quarters) {
    if (quarter != 0) {
      collect(tree, tree.nodes.at(quarter),
              {.y = corner.y + (index / 2 * half), .x = corner.x + (index % 2 * half)}, points);
    }
    ++index;
  }
}

}  // namespace

Runs expanded(const Quadtree& tree) {
  if (is_over_limit(tree)) {
    throw support::Error{"more than {} live cells", largest_population};
  }
  const auto half = std::int64_t{1} << (tree.nodes.back().level - 1);
  std::vector<Point> points;
  collect(tree, tree.nodes.back(), {.y = tree.centre.y - half, .x = tree.centre.x - half}, points);
  std::ranges::sort(points);
  Runs runs;
  for (const auto point : points) {
    append(runs, {.start = point});
  }
  return runs;
}

}  // namespace notation
