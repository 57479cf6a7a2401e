#pragma once

#include <cstdint>

// Each is above what published patterns need, and keeps a refusal under 1 GB.
namespace plane {

constexpr std::int64_t largest_population = 20'000'000;  // As Runs; a Quadtree holds more.
constexpr std::int64_t largest_generation = 5'000'000;   // Cells in a life::Generation.

}  // namespace plane
