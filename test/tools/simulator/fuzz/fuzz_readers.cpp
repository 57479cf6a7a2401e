// Any bytes are either refused with an Error, or give a pattern that every writer can keep.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "simulator/notation/formats.hpp"
#include "simulator/notation/round_trip.hpp"
#include "simulator/plane/limits.hpp"
#include "support/error.hpp"

namespace notation {
namespace {

void require(bool holds, const char* promise) {
  if (!holds) {
    std::fprintf(stderr, "Broken promise: %s\n", promise);
    std::abort();
  }
}

// Nothing if it is refused, or reaches too far to be written.
std::optional<Pattern> listed(std::string_view bytes) {
  try {
    auto pattern = read_pattern(bytes, "input");
    pattern.cells = runs_of(pattern);
    check_reach(box_around(runs_of(pattern)));
    return pattern;
  } catch (const support::Error&) {
    return std::nullopt;
  }
}

void check(const Pattern& pattern) {
  const auto runs = runs_of(pattern);
  require(runs == tidied(runs), "runs are in order and do not touch");
  require(population_of(runs) <= plane::largest_population, "the population is within the limit");
  require(survives_rle(pattern), "it survives RLE");
  if (const auto box = box_around(runs); std::max(box.width, box.height) < 200) {
    require(survives_life106(pattern), "it survives Life 1.06");
    require(survives_plaintext(pattern), "it survives plaintext");
    const auto placed = placed_on({.width = 200, .height = 200}, pattern);
    require(survives_rle(placed), "it fits a board");
    require(survives_kata(placed), "it survives the kata's format");
  }
}

}  // namespace
}  // namespace notation

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (const auto pattern = notation::listed({reinterpret_cast<const char*>(data), size})) {
    notation::check(*pattern);
  }
  return 0;
}
