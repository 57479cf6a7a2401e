#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "simulator/plane/points.hpp"

namespace plane {

// Cells as a macrocell file holds them: equal squares are stored once.
struct Quadtree {
  struct Node {
    int level = 3;                            // The square is 2^level cells wide; 3 is a leaf.
    std::uint64_t cells = 0;                  // Of a leaf: bit 8y + x.
    std::array<std::uint32_t, 4> quarters{};  // NW, NE, SW, SE: earlier nodes, one level down.

    bool operator==(const Node&) const = default;
  };

  // Node 0 stands for an empty square of any size. The last is the root.
  std::vector<Node> nodes{Node{}};
  // Where the root's south-east quarter begins. The root's level is at most 62.
  Point centre{};

  bool operator==(const Quadtree&) const = default;
};

// Counts first, and refuses more cells than the limit.
Runs expanded(const Quadtree& tree);

}  // namespace plane
