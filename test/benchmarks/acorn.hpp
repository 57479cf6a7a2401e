#pragma once

#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>
#include <ranges>
#include <utility>

using Point = std::pair<std::int64_t, std::int64_t>;

constexpr std::array<Point, 7> acorn{{{0, 1}, {1, 3}, {2, 0}, {2, 1}, {2, 4}, {2, 5}, {2, 6}}};
constexpr int lifespan = 5206;
constexpr int final_population = 633;

template <typename Cells, typename Tick>
void run_acorn(benchmark::State& state, const Cells& seed, Tick tick) {
  for ([[maybe_unused]] auto repetition : state) {
    auto cells = seed;
    for (int generation = 0; generation < lifespan; ++generation) {
      cells = tick(cells);
    }
    if (std::ranges::distance(cells) != final_population) {
      state.SkipWithError("the acorn ended with the wrong population");
    }
  }
}
