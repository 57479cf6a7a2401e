// The census route, on the same run as tick_benchmark.cpp and in the same program.
#include <benchmark/benchmark.h>

#include <ranges>

#include "acorn.hpp"
#include "census/src/tick.hpp"

namespace {

void acorn_census(benchmark::State& state) {
  const auto position = [](Point point) {
    return census::Position{census::Row{point.first}, census::Column{point.second}};
  };
  run_acorn(state, census::Generation{acorn | std::views::transform(position)},
            [](const census::Generation& generation) { return census::tick(generation); });
}

BENCHMARK(acorn_census)->Unit(benchmark::kMillisecond);

}  // namespace
