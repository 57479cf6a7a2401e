#pragma once

#include <string>

#include "simulator/notation/formats.hpp"

namespace notation {

// What each writer promises, for the seeded properties and the fuzzer alike.

inline bool has_same_universe(const Pattern& left, const Pattern& right) {
  return left.rule == right.rule && left.board == right.board;
}

inline bool survives_rle(const Pattern& pattern) {
  const auto back = read_pattern(write_rle(pattern), "rle");
  return has_same_universe(back, pattern) && runs_of(back) == runs_of(pattern) &&
         back.generation == pattern.generation;
}

inline bool survives_life106(const Pattern& pattern) {
  const auto back = read_pattern(write_life106(pattern), "life106");
  return has_same_universe(back, pattern) && runs_of(back) == runs_of(pattern);
}

// Only on a board does plaintext keep the position.
inline bool survives_plaintext(const Pattern& pattern) {
  const auto back = read_pattern(write_plaintext(pattern), "plaintext");
  const auto runs = runs_of(pattern);
  return has_same_universe(back, pattern) &&
         moved(runs_of(back), pattern.board ? Point{} : box_around(runs).corner) == runs;
}

// The kata's format keeps the shape, and the place only on a board with four sides.
inline bool survives_kata(const Pattern& pattern) {
  const auto back = read_pattern(write_kata(pattern), "kata");
  const auto runs = runs_of(pattern);
  const auto from = box_around(runs_of(back)).corner;
  const auto to = box_around(runs).corner;
  const bool is_bounded = pattern.board && pattern.board->width != 0 && pattern.board->height != 0;
  const auto way = is_bounded ? Point{} : Point{.y = to.y - from.y, .x = to.x - from.x};
  return back.generation == pattern.generation && moved(runs_of(back), way) == runs;
}

}  // namespace notation
