#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "simulator/engines/bit_rule.hpp"
#include "simulator/plane/points.hpp"

namespace engines::tiles {

// A tile's window is its own cells and a margin of its neighbours'. News travels one cell a
// generation, so the window is all that a tile needs for `margin` generations.
constexpr int margin = 8;
constexpr int window_width = 64;
constexpr int window_height = 128;
constexpr int tile_width = window_width - (2 * margin);
constexpr int tile_height = window_height - (2 * margin);

struct Interval {
  int begin = 0;
  int end = 0;

  int size() const { return end - begin; }
  bool is_near(Interval other) const {
    return begin < other.end + margin && other.begin < end + margin;
  }
  bool operator==(const Interval&) const = default;
};

// Part of a window.
struct Patch {
  Interval rows{};
  Interval columns{};

  bool is_empty() const { return columns.size() == 0; }
  bool is_near(Patch other) const {
    return rows.is_near(other.rows) && columns.is_near(other.columns);
  }
  bool operator==(const Patch&) const = default;
};

constexpr Patch whole_window{{0, window_height}, {0, window_width}};

struct Tile;

// Where a patch of the window is copied from. On the plane nine pieces make a window.
struct Piece {
  Patch patch{};
  int source_row = 0;
  int source_column = 0;
  Tile* source = nullptr;  // A missing tile is empty.
};

struct Tile {
  using Rows = std::array<std::uint64_t, tile_height>;

  Rows& rows() { return pages[page]; }
  const Rows& rows() const { return pages[page]; }

  // Neighbours read the present page while the next is being written.
  alignas(64) std::array<Rows, 2> pages{};
  std::size_t page = 0;
  bool is_awake = false;
  Patch changed{};
  std::vector<Piece> pieces;
  Patch own{};     // Smaller than usual at the far edges of a board.
  Patch inside{};  // What is not beyond a cut-off border.
  plane::Point corner{};
};

// Writes the next page, up to `margin` generations on, and notes what changed.
void step(Tile& tile, const BitRule& rule, int generations);

// The smallest patch around the tile's live cells.
Patch living_patch(const Tile& tile);

}  // namespace engines::tiles
