#include "simulator/engines/tiles/tiling.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "support/error.hpp"

namespace engines::tiles {
namespace {

// With its pieces, its entry in the map and what alignment wastes.
constexpr std::size_t bytes_per_tile = sizeof(Tile) + (9 * sizeof(Piece)) + 256;

// How far a place is into its tile.
int offset_of(std::int64_t place, plane::Axis axis, int tile_size) {
  return static_cast<int>((((place - axis.first) % tile_size) + tile_size) % tile_size);
}

// How many places there are from this one to the end of its tile.
int room_from(std::int64_t place, plane::Axis axis, int tile_size) {
  const std::int64_t room = tile_size - offset_of(place, axis, tile_size);
  return static_cast<int>(axis.size == 0 ? room : std::min(room, axis.end() - place));
}

// A window, seen along one axis.
struct Side {
  struct Part {
    Interval interval;
    int source_offset;
  };

  Interval own;
  Interval inside;
  std::vector<Part> parts;
};

Side side_of(std::int64_t corner, plane::Axis axis, int tile_size) {
  Side side{.own = {margin, margin + room_from(corner, axis, tile_size)},
            .inside = {0, tile_size + (2 * margin)},
            .parts = {}};
  if (axis.size != 0 && !axis.wraps) {
    side.inside = {
        corner == axis.first ? margin : 0,
        static_cast<int>(std::min<std::int64_t>(side.inside.end, axis.end() - corner + margin))};
  }
  const auto end = std::min(side.own.end + margin, side.inside.end);
  for (auto at = side.inside.begin; at < end; at = side.parts.back().interval.end) {
    const auto place = axis.wrapped(corner - margin + at);
    side.parts.push_back({{at, std::min(end, at + room_from(place, axis, tile_size))},
                          offset_of(place, axis, tile_size)});
  }
  return side;
}

bool is_spare(const Tile& tile) {
  return !tile.is_awake && tile.rows() == Tile::Rows{};
}

void make_neighbours_forget(const Tile& tile) {
  for (const auto& piece : tile.pieces) {
    if (piece.source != nullptr && piece.source != &tile) {
      for (auto& theirs : piece.source->pieces) {
        theirs.source = theirs.source == &tile ? nullptr : theirs.source;
      }
    }
  }
}

}  // namespace

Tiling::Tiling(plane::Board board, std::size_t memory_bytes)
    : down_{plane::Axis::down(board)},
      across_{plane::Axis::across(board)},
      memory_bytes_{memory_bytes} {}

Tile& Tiling::tile_holding(plane::Point cell) {
  const auto [entry, is_new] = tiles_.try_emplace(corner_of(cell));
  auto& [corner, tile] = *entry;
  if (is_new) {
    if (tiles_.size() * bytes_per_tile > memory_bytes_) {
      throw support::Error{
          "the tiles engine would need more than {} MiB for a pattern so widely spread; run fewer "
          "generations, raise --memory, or try --engine hashlife on the unbounded plane",
          memory_bytes_ >> 20U};
    }
    tile.corner = corner;
    lay_out(tile);
    join(tile);
  }
  return tile;
}

Tile& Tiling::source_of(const Piece& piece, const Tile& reader) {
  return piece.source != nullptr ? *piece.source : tile_holding(first_cell_of(piece, reader));
}

void Tiling::tidy() {
  const auto room_left = (memory_bytes_ / bytes_per_tile) - size_when_tidied_;
  if (tiles_.size() <= size_when_tidied_ + std::min(size_when_tidied_ + 64, room_left / 2)) {
    return;
  }
  for (const auto& tile : tiles_ | std::views::values | std::views::filter(is_spare)) {
    make_neighbours_forget(tile);
  }
  std::erase_if(tiles_, [](const auto& entry) { return is_spare(entry.second); });
  size_when_tidied_ = tiles_.size();
}

plane::Point Tiling::corner_of(plane::Point cell) const {
  return {.y = cell.y - offset_of(cell.y, down_, tile_height),
          .x = cell.x - offset_of(cell.x, across_, tile_width)};
}

plane::Point Tiling::first_cell_of(const Piece& piece, const Tile& reader) const {
  return {.y = down_.wrapped(reader.corner.y - margin + piece.patch.rows.begin),
          .x = across_.wrapped(reader.corner.x - margin + piece.patch.columns.begin)};
}

void Tiling::lay_out(Tile& tile) const {
  const auto down = side_of(tile.corner.y, down_, tile_height);
  const auto across = side_of(tile.corner.x, across_, tile_width);
  tile.own = {down.own, across.own};
  tile.inside = {down.inside, across.inside};
  tile.pieces.reserve(down.parts.size() * across.parts.size());
  for (const auto& [rows, source_row] : down.parts) {
    for (const auto& [columns, source_column] : across.parts) {
      tile.pieces.push_back({{rows, columns}, source_row, source_column});
    }
  }
}

// If this tile reads from another, that one reads from this.
void Tiling::join(Tile& tile) {
  for (auto& piece : tile.pieces) {
    const auto found = tiles_.find(corner_of(first_cell_of(piece, tile)));
    piece.source = found == tiles_.end() ? nullptr : &found->second;
    if (piece.source == nullptr || piece.source == &tile) {
      continue;
    }
    for (auto& theirs : piece.source->pieces) {
      if (theirs.source == nullptr &&
          corner_of(first_cell_of(theirs, *piece.source)) == tile.corner) {
        theirs.source = &tile;
      }
    }
  }
}

}  // namespace engines::tiles
