#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "simulator/engines/hashlife/survey.hpp"
#include "simulator/engines/runs.hpp"

namespace engines::hashlife {
namespace {

// One row of a leaf.
struct Sliver {
  plane::Point start;
  std::uint16_t cells;
};

std::vector<Sliver> slivers_of(const plane::Runs& runs, std::size_t most_bytes) {
  std::vector<Sliver> slivers;
  for (const auto& [start, length] : runs) {
    const auto end = start.x + length;
    for (auto x = start.x & -leaf_size; x < end; x += leaf_size) {
      const plane::Point place{.y = start.y, .x = x};
      if (slivers.empty() || slivers.back().start != place) {
        slivers.push_back({place, 0});
      }
      slivers.back().cells |= static_cast<std::uint16_t>(bits_between(start.x - x, end - x));
    }
    if (slivers.size() * sizeof(Sliver) > most_bytes) {
      throw Squares::Full{};
    }
  }
  return slivers;
}

Square square_of(std::span<Sliver> slivers, Placed place, Squares& squares) {
  if (slivers.empty()) {
    return Square::empty;
  }
  if (place.level == leaf_level) {
    Rows rows{};
    for (const auto& [start, cells] : slivers) {
      rows.at(static_cast<std::size_t>(start.y - place.corner.y)) = cells;
    }
    return squares.leaf(rows);
  }
  const auto centre = place.corner_of(3);
  const auto is_north = [&](const Sliver& sliver) { return sliver.start.y < centre.y; };
  const auto is_west = [&](const Sliver& sliver) { return sliver.start.x < centre.x; };
  const auto south = std::ranges::partition(slivers, is_north).begin();
  const std::array cuts{slivers.begin(), std::partition(slivers.begin(), south, is_west), south,
                        std::partition(south, slivers.end(), is_west), slivers.end()};
  Quarters quarters{};
  for (std::size_t index = 0; index < quarters.size(); ++index) {
    const Placed quarter{.level = place.level - 1, .corner = place.corner_of(index)};
    quarters[index] = square_of({cuts[index], cuts[index + 1]}, quarter, squares);
  }
  return squares.join(quarters);
}

Placed plant(const plane::Runs& runs, Squares& squares) {
  auto slivers = slivers_of(runs, squares.most_bytes() / 2);
  std::int64_t reach = leaf_size - 1;
  for (const auto& [start, cells] : slivers) {
    reach = std::max({reach, start.y, -start.y - 1, start.x, -start.x - 1});
  }
  auto root = centred(Square::empty, 65 - std::countl_zero(static_cast<std::uint64_t>(reach)), {});
  root.square = square_of(slivers, root, squares);
  return root;
}

// A file's leaves are 8 cells wide, so four of them make one of ours.
Rows rows_of(const plane::Quadtree::Node& node, const plane::Quadtree& tree) {
  Rows rows{};
  for (std::size_t index = 0; index < node.quarters.size(); ++index) {
    const auto cells = tree.nodes.at(node.quarters[index]).cells;
    for (std::size_t y = 0; y < 8; ++y) {
      rows[(index / 2 * 8) + y] |=
          static_cast<std::uint16_t>(((cells >> (8 * y)) & 0xFFU) << (index % 2 * 8));
    }
  }
  return rows;
}

Placed plant(const plane::Quadtree& tree, Squares& squares) {
  if (tree.nodes.back().level <= leaf_level) {
    return plant(expanded(tree), squares);
  }
  std::vector<Square> made;
  for (const auto& node : tree.nodes) {
    if (node.level <= leaf_level) {
      made.push_back(squares.leaf(rows_of(node, tree)));
    } else {
      const auto [nw, ne, sw, se] = node.quarters;
      made.push_back(squares.join({made.at(nw), made.at(ne), made.at(sw), made.at(se)}));
    }
  }
  return centred(made.back(), tree.nodes.back().level, tree.centre);
}

}  // namespace

Placed plant(const plane::Pattern& pattern, Squares& squares) {
  return std::visit([&](const auto& cells) { return plant(cells, squares); }, pattern.cells);
}

}  // namespace engines::hashlife
