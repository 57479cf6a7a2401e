// The coach links this with a design's adapter, to see what becomes of each seed: all 512 of three
// by three, and then larger soups, with the fewest cells first.
#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "kit/adapter.hpp"

extern "C" void dojo_tell(const char* event, const char* text);

namespace {

std::string drawing_of(int rows, int columns, const auto& is_alive) {
#ifdef HAS_FIXED_BOARD
  const auto board = kit::fixed_board();
#else
  const kit::Size board{rows, columns};
#endif
  std::string drawing;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      drawing += row < rows && column < columns && is_alive(row, column) ? 'O' : '.';
    }
    drawing += ' ';
  }
  return drawing;
}

std::vector<std::string> all_seeds() {
  std::vector<std::string> seeds;
  for (int cells = 0; cells <= 9; ++cells) {
    for (unsigned bits = 0; bits < 512; ++bits) {
      const auto has = [&](int row, int column) { return ((bits >> (3 * row + column)) & 1) != 0; };
      if (__builtin_popcount(bits) == cells) {
        seeds.push_back(drawing_of(3, 3, has));
      }
    }
  }
  std::minstd_rand dice{3};
  for (int soup = 0; soup < 32; ++soup) {
    const auto by_chance = [&](int /*row*/, int /*column*/) { return dice() % 8 < 3; };
    seeds.push_back(drawing_of(3 + (soup / 4), 4 + (soup / 4) + (soup % 2), by_chance));
  }
  return seeds;
}

// The first mark is what becomes of the cell in the middle of a small seed.
std::string fate_of(const kit::Picture& seed) {
  try {
    const auto next = next_generation(seed);
    unsigned long sum = 0;
    for (const auto [row, column] : next.living()) {
      sum =
          (((sum * 1009) + static_cast<unsigned>(row)) * 1013) + static_cast<unsigned>(column) + 1;
    }
    return (next.is_alive(1, 1) ? 'O' : '.') + (next == seed ? "same" : std::to_string(sum));
  } catch (...) {
    return "throws";
  }
}

TEST(Seeds, HaveFates) {
  for (const auto& seed : all_seeds()) {
    dojo_tell("sees", fate_of(kit::Picture{seed}).c_str());
    dojo_tell("seed", seed.c_str());
  }
}

}  // namespace
