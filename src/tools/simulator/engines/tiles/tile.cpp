#include "simulator/engines/tiles/tile.hpp"

#include <algorithm>
#include <bit>

#include "simulator/engines/runs.hpp"

// Highway includes this file again for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulator/engines/tiles/tile.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace engines::tiles::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint64_t, margin> shape;
using Window = Strip<window_height>;

HWY_INLINE void paste(const Piece& piece, Window& window) {
  const auto [rows, columns] = piece.patch;
  const auto* const from = piece.source->rows().data() + piece.source_row;
  auto* const to = window.rows.data() + rows.begin;
  const auto shift = piece.source_column;
  const auto mask = (std::uint64_t{1} << columns.size()) - 1;
  const auto lanes = static_cast<int>(Lanes(shape));
  int row = 0;
  for (; row + lanes <= rows.size(); row += lanes) {
    const auto cells = And(ShiftRightSame(LoadU(shape, from + row), shift), Set(shape, mask));
    StoreU(Or(LoadU(shape, to + row), ShiftLeftSame(cells, columns.begin)), shape, to + row);
  }
  for (; row < rows.size(); ++row) {
    to[row] |= ((from[row] >> shift) & mask) << columns.begin;
  }
}

// Kills all but a patch of a window whose rows have moved up by `age`.
void crop(Window& window, Patch patch, int age) {
  const auto mask = bits_between(patch.columns.begin, patch.columns.end);
  for (int row = age; auto& cells : window.rows) {
    cells &= patch.rows.begin <= row && row < patch.rows.end ? mask : 0;
    ++row;
  }
}

// Copies the middle of a window to the next page. Rows that differ are found eight at a time.
HWY_INLINE Patch keep(const std::uint64_t* rows, Tile& tile) {
  const auto* const before = tile.rows().data();
  auto* const after = tile.pages[1 - tile.page].data();
  auto differences = Zero(shape);
  std::uint64_t bands = 0;
  for (std::size_t row = 0; row < tile_height; row += Lanes(shape)) {
    const auto cells = And(hn::ShiftRight<margin>(LoadU(shape, rows + row)),
                           Set(shape, bits_between(0, tile_width)));
    const auto difference = Xor(cells, Load(shape, before + row));
    Store(cells, shape, after + row);
    differences = Or(differences, difference);
    bands |= std::uint64_t{!AllTrue(shape, Eq(difference, Zero(shape)))} << (row / margin);
  }
  if (bands == 0) {
    return {};
  }
  std::array<std::uint64_t, margin> lanes{};
  StoreU(hn::ShiftLeft<margin>(differences), shape, lanes.data());
  std::uint64_t columns = 0;
  for (const auto lane : lanes) {
    columns |= lane;
  }
  return {{margin * (1 + std::countr_zero(bands)), margin * (1 + 64 - std::countl_zero(bands))},
          {std::countr_zero(columns), 64 - std::countl_zero(columns)}};
}

void step_tile(Tile& tile, const BitRule& rule, int generations) {
  Window window;
  for (const auto& piece : tile.pieces) {
    if (piece.source != nullptr) {
      paste(piece, window);
    }
  }
  if (tile.inside == whole_window) {
    rule.advance(window, generations);
  } else {
    for (int age = 1; age <= generations; ++age) {
      rule.advance(window, 1);
      crop(window, tile.inside, age);
    }
  }
  if (tile.own.rows.size() < tile_height || tile.own.columns.size() < tile_width) {
    crop(window, tile.own, generations);
  }
  tile.changed = keep(window.rows.data() + margin - generations, tile);
}

}  // namespace
}  // namespace engines::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace engines::tiles {

HWY_EXPORT(step_tile);

void step(Tile& tile, const BitRule& rule, int generations) {
  HWY_DYNAMIC_DISPATCH(step_tile)(tile, rule, generations);
}

Patch living_patch(const Tile& tile) {
  Interval rows{window_height, 0};
  std::uint64_t columns = 0;
  for (int row = margin; const auto cells : tile.rows()) {
    if (cells != 0) {
      rows = {std::min(rows.begin, row), row + 1};
      columns |= cells << margin;
    }
    ++row;
  }
  return columns == 0 ? Patch{}
                      : Patch{rows, {std::countr_zero(columns), 64 - std::countl_zero(columns)}};
}

}  // namespace engines::tiles
#endif
