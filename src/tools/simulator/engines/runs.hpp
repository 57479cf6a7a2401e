#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "simulator/plane/limits.hpp"
#include "simulator/plane/pattern.hpp"
#include "simulator/plane/points.hpp"
#include "support/error.hpp"

// Runs are how cells enter and leave an engine.
namespace engines {

// Lends a pattern's runs, which can be too many to copy.
void with_runs_of(const plane::Pattern& pattern, auto use) {
  if (const auto* const runs = std::get_if<plane::Runs>(&pattern.cells)) {
    use(*runs);
  } else {
    use(runs_of(pattern));
  }
}

// Ones from bit `begin` up to bit `end`. Either may lie outside the word.
constexpr std::uint64_t bits_between(std::int64_t begin, std::int64_t end) {
  const auto below = [](std::int64_t bit) {
    return bit >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << std::max<std::int64_t>(bit, 0)) - 1;
  };
  return below(end) & ~below(begin);
}

inline void require_listable(std::int64_t count) {
  if (count > plane::largest_population) {
    throw support::Error{"more than {} live cells to list; --format json counts them instead",
                         plane::largest_population};
  }
}

// Appends those cells of a row that are in the window. Bit 0 is the cell at `start`.
inline void append_bits(plane::Runs& runs, plane::Point start, std::uint64_t bits,
                        plane::Box window) {
  if (bits == 0 || start.y < window.corner.y || start.y - window.corner.y >= window.height) {
    return;
  }
  bits &= bits_between(window.corner.x - start.x, window.corner.x + window.width - start.x);
  while (bits != 0) {
    const auto begin = std::countr_zero(bits);
    const auto length = std::countr_one(bits >> begin);
    append(runs, {.start = {.y = start.y, .x = start.x + begin}, .length = length});
    bits &= bits_between(begin + length, 64);
  }
  require_listable(std::ssize(runs));
}

}  // namespace engines
