// What the value objects cost: the same run, with them and with bare standard containers.
#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

#include "acorn.hpp"
#include "life/tick.hpp"

namespace {

constexpr std::array<Point, 8> directions{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

struct PointHash {
  std::size_t operator()(const Point& point) const noexcept {
    return (static_cast<std::size_t>(point.first) * 1'000'003) +
           static_cast<std::size_t>(point.second);
  }
};

using Points = std::unordered_set<Point, PointHash>;

Points plain_tick(const Points& living) {
  std::unordered_map<Point, int, PointHash> counts;
  counts.reserve(9 * living.size());
  for (const auto& [row, column] : living) {
    for (const auto& [down, right] : directions) {
      ++counts[{row + down, column + right}];
    }
  }
  Points next;
  for (const auto& [point, count] : counts) {
    if (count == 3 || (count == 2 && living.contains(point))) {
      next.insert(point);
    }
  }
  return next;
}

void acorn_plain(benchmark::State& state) {
  run_acorn(state, Points{acorn.begin(), acorn.end()}, plain_tick);
}

void acorn_value_objects(benchmark::State& state) {
  const auto position = [](Point point) {
    return life::Position{life::Row{point.first}, life::Column{point.second}};
  };
  run_acorn(state, life::Generation{acorn | std::views::transform(position)},
            [](const life::Generation& generation) { return life::tick(generation); });
}

// One tick of a long row of blinkers. The library says which curve fits the times best.
void growth_value_objects(benchmark::State& state) {
  const auto position = [](int cell) {
    return life::Position{life::Row{cell % 3}, life::Column{std::int64_t{4} * (cell / 3)}};
  };
  const auto cells = std::views::iota(0, static_cast<int>(state.range(0)));
  const life::Generation generation{cells | std::views::transform(position)};
  for ([[maybe_unused]] auto repetition : state) {
    benchmark::DoNotOptimize(life::tick(generation));
  }
  state.SetComplexityN(state.range(0));
}

BENCHMARK(acorn_plain)->Unit(benchmark::kMillisecond);
BENCHMARK(acorn_value_objects)->Unit(benchmark::kMillisecond);
BENCHMARK(growth_value_objects)->Range(1 << 9, 1 << 18)->Complexity();

}  // namespace
