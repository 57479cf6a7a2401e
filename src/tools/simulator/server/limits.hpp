#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

// What one request may ask for.
namespace canvas::limits {

constexpr std::size_t request_bytes = std::size_t{10} << 20U;
constexpr std::int64_t population = 250'000;
constexpr int lenia_size = 256;
constexpr int steps = 60;
constexpr std::size_t engine_bytes = std::size_t{256} << 20U;

// Past either of these, a run answers with the generations that it has so far.
constexpr std::size_t enough_bytes = std::size_t{4} << 20U;
constexpr std::chrono::milliseconds enough_time{500};

}  // namespace canvas::limits
