#include "engines/classify.hpp"

#include <array>
#include <ranges>
#include <unordered_map>

#include "life/tick.hpp"
#include "notation/rle.hpp"

namespace engines {
namespace {

using notation::Point;

// The cells with their place on the plane taken away.
life::Generation shape_of(const life::Generation& generation) {
  const auto corner = notation::box_around(generation).corner;
  const auto from_corner = [&](life::Position position) {
    const auto [y, x] = notation::point_of(position);
    return notation::position_of({.y = y - corner.y, .x = x - corner.x});
  };
  return life::Generation{generation | std::views::transform(from_corner)};
}

std::size_t hash_of(const life::Generation& shape) {
  return std::hash<std::string>{}(notation::write_rle({.cells = notation::runs_of(shape)}));
}

life::Generation after(std::int64_t ticks, const notation::Pattern& seed) {
  auto generation = generation_of(seed);
  for (; ticks > 0; --ticks) {
    generation = life::tick(generation, seed.rule);
  }
  return generation;
}

Classification cycle(std::int64_t start, std::int64_t period, const life::Generation& first,
                     const life::Generation& again) {
  const auto from = notation::box_around(first).corner;
  const auto to = notation::box_around(again).corner;
  const auto standing = period == 1 ? Fate::still_life : Fate::oscillator;
  return {from == to ? standing : Fate::spaceship, start, period,
          Point{.y = to.y - from.y, .x = to.x - from.x}};
}

}  // namespace

Classification classify(const notation::Pattern& seed, std::int64_t limit) {
  // Only hashes are kept, so that memory does not grow with population. A match is run again to be
  // sure.
  std::unordered_multimap<std::size_t, std::int64_t> seen;
  auto generation = generation_of(seed);
  for (std::int64_t now = 0; now <= limit; ++now) {
    if (std::ranges::empty(generation)) {
      return {.fate = Fate::dies, .generation = now, .period = 1};
    }
    const auto shape = shape_of(generation);
    const auto hash = hash_of(shape);
    for (auto [match, end] = seen.equal_range(hash); match != end; ++match) {
      const auto then = match->second;
      if (const auto earlier = after(then, seed); shape_of(earlier) == shape) {
        return cycle(then, now - then, earlier, generation);
      }
    }
    seen.emplace(hash, now);
    generation = life::tick(generation, seed.rule);
  }
  return {.fate = Fate::unsettled, .generation = limit};
}

std::string_view name_of(Fate fate) {
  constexpr std::array<std::string_view, 5> names{"dies", "still-life", "oscillator", "spaceship",
                                                  "unsettled"};
  return names.at(static_cast<std::size_t>(fate));
}

}  // namespace engines
