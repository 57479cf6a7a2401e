#include <cstddef>
#include <string>

#include "kit/adapter.hpp"
#include "seeds.hpp"

// Makes a design::Adapter of an exercise's adapter, which goes from picture to picture.
namespace design {
namespace {

using Next = kit::Picture (*)(const kit::Picture&);

// The picture is as large as the board, so that a design can learn its size from it.
kit::Picture framed(const Cells& cells, Board board) {
  const auto width = static_cast<std::size_t>(board.columns) + 1;
  std::string drawing;
  for (int row = 0; row < board.rows; ++row) {
    drawing += std::string(width - 1, '.') + ' ';
  }
  for (const auto [row, column] : cells) {
    if (row >= 0 && row < board.rows && column >= 0 && column < board.columns) {
      drawing[(static_cast<std::size_t>(row) * width) + static_cast<std::size_t>(column)] = 'O';
    }
  }
  return kit::Picture{drawing};
}

kit::Picture picture_of(const Cells& cells, Board board, Extent extent) {
  if (extent != Extent::unbounded) {
    return framed(cells, board);
  }
  std::set<kit::Spot> spots;
  for (const auto [row, column] : cells) {
    spots.insert({static_cast<int>(row), static_cast<int>(column)});
  }
  return kit::Picture{spots};
}

Cells cells_of(const kit::Picture& picture) {
  Cells cells;
  for (const auto [row, column] : picture.living()) {
    cells.insert({row, column});
  }
  return cells;
}

// A blinker along the top shows what lies beyond it.
Extent extent_of(Next next) {
  const auto board = contract::fixed_board().value_or(Board{7, 9});
  const auto after = next(framed(contract::drawn("OOO", {0, 1}), board));
  if (after.is_alive(-1, 2)) {
    return Extent::unbounded;
  }
  return after.is_alive(board.rows - 1, 2) ? Extent::wrapping : Extent::bounded;
}

Cells after(int ticks, Next next, Cells cells, Board board, Extent extent) {
  for (int tick = 0; tick < ticks; ++tick) {
    cells = cells_of(next(picture_of(cells, board, extent)));
  }
  return cells;
}

}  // namespace

template <>
Extent Adapter<Yours>::extent() {
  static const auto found = extent_of(next_generation);
  return found;
}

template <>
Cells Adapter<Yours>::advance(const Cells& seed, Board board, int ticks) {
  return after(ticks, next_generation, seed, board, extent());
}

#ifdef HAS_FIXED_BOARD
template <>
Board Adapter<Yours>::fixed_board() {
  return {::fixed_board().rows, ::fixed_board().columns};
}
#endif

// An adapter with no function for the change is tested as it is.
#ifndef ADAPTER_HAS_THE_CHANGE
constexpr Next next_in_highlife [[maybe_unused]] = next_generation;
constexpr Next next_on_a_torus [[maybe_unused]] = next_generation;

inline kit::Brain next_in_brians_brain(const kit::Brain& now) {
  return {next_generation(now.firing), now.dying};
}
#endif

#ifdef WITH_highlife
template <>
Cells Adapter<Yours>::highlife(const Cells& seed, Board board, int ticks) {
  return after(ticks, next_in_highlife, seed, board, extent());
}
#endif

#ifdef WITH_torus
template <>
Cells Adapter<Yours>::torus(const Cells& seed, Board board, int ticks) {
  return after(ticks, next_on_a_torus, seed, board, Extent::wrapping);
}
#endif

#ifdef WITH_brians_brain
template <>
Brain Adapter<Yours>::brians_brain(const Brain& seed, Board board, int ticks) {
  auto brain = seed;
  for (int tick = 0; tick < ticks; ++tick) {
    const auto next = next_in_brians_brain(
        {picture_of(brain.firing, board, extent()), picture_of(brain.dying, board, extent())});
    brain = {cells_of(next.firing), cells_of(next.dying)};
  }
  return brain;
}
#endif

}  // namespace design
