// A step of Lenia, and its convolution by FFT beside a direct one.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include "simulator/lenia/seed.hpp"
#include "simulator/lenia/tick.hpp"

namespace {

using lenia::Grid;

lenia::World glider_for(const benchmark::State& state) {
  return place(lenia::seed_named("glider"), static_cast<int>(state.range()));
}

// A fair rival: it wraps the edges once, skips zero weights and adds whole rows, which vectorises.
Grid summed_by_rows(const Grid& cells, const lenia::Neighbourhood& ring) {
  const int size = cells.size();
  const int reach = ring.reach();
  const auto padded = Grid::of(size + (2 * reach), [&](int row, int column) {
    return cells.at(row - reach, column - reach);
  });
  std::vector<float> sums(cells.values().size());
  for (std::ptrdiff_t row = 0; row < size; ++row) {
    const auto sum = sums.begin() + (row * size);
    for (int down = -reach; down <= reach; ++down) {
      const auto line = padded.values().begin() + ((row + reach + down) * padded.size()) + reach;
      for (int right = -reach; right <= reach; ++right) {
        if (const float weight = ring.weight_at(down, right); weight > 0) {
          std::transform(sum, sum + size, line + right, sum,
                         [=](float so_far, float value) { return so_far + (weight * value); });
        }
      }
    }
  }
  return {size, std::move(sums)};
}

void convolution_direct(benchmark::State& state) {
  const auto world = glider_for(state);
  const auto ring = lenia::Neighbourhood::ring(13);
  const auto sums = summed_by_rows(world.cells(), ring);
  const auto potentials = world.potentials();
  const auto are_close = [](float a, float b) { return std::abs(a - b) < 1e-5F; };
  if (!std::ranges::equal(sums.values(), potentials.values(), are_close)) {
    state.SkipWithError("the two convolutions disagree");
  }
  for ([[maybe_unused]] auto repetition : state) {
    benchmark::DoNotOptimize(summed_by_rows(world.cells(), ring));
  }
}

void convolution_fft(benchmark::State& state) {
  const auto world = glider_for(state);
  for ([[maybe_unused]] auto repetition : state) {
    benchmark::DoNotOptimize(world.potentials());
  }
}

void whole_tick(benchmark::State& state) {
  auto world = glider_for(state);
  for ([[maybe_unused]] auto repetition : state) {
    world = tick(world);
  }
}

// 251 is prime, which is the hard case for an FFT.
BENCHMARK(convolution_direct)->Arg(256)->Arg(251)->Unit(benchmark::kMillisecond);
BENCHMARK(convolution_fft)->Arg(256)->Arg(251)->Unit(benchmark::kMillisecond);
BENCHMARK(whole_tick)->Arg(256)->Arg(251)->Arg(1024)->Unit(benchmark::kMillisecond);

}  // namespace
