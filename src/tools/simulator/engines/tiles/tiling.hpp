#pragma once

#include <cstddef>
#include <map>

#include "simulator/engines/tiles/tile.hpp"
#include "simulator/plane/axis.hpp"

namespace engines::tiles {

// The tiles in use, by their corners, each joined to those around it. Only this class knows the
// shape of the board: a torus is a tiling whose edge tiles take pieces from the far side.
class Tiling {
 public:
  Tiling(plane::Board board, std::size_t memory_bytes);

  // These make the tile if it is missing.
  Tile& tile_holding(plane::Point cell);
  Tile& source_of(const Piece& piece, const Tile& reader);

  // Now and then, drops the tiles that are empty and asleep, such as those behind a glider.
  void tidy();

  auto begin() { return tiles_.begin(); }
  auto end() { return tiles_.end(); }
  auto begin() const { return tiles_.begin(); }
  auto end() const { return tiles_.end(); }

 private:
  plane::Point corner_of(plane::Point cell) const;
  plane::Point first_cell_of(const Piece& piece, const Tile& reader) const;
  void lay_out(Tile& tile) const;
  void join(Tile& tile);

  plane::Axis down_;
  plane::Axis across_;
  std::size_t memory_bytes_;
  std::size_t size_when_tidied_ = 0;
  std::map<plane::Point, Tile> tiles_;
};

}  // namespace engines::tiles
