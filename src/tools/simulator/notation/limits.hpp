#pragma once

#include <cstddef>
#include <cstdint>

// Each is above what published patterns need, and together they keep a refusal under 1 GB.
namespace notation {

constexpr std::size_t largest_file = std::size_t{128} << 20U;  // In bytes, packed or unpacked.
constexpr std::size_t largest_quadtree = 8'000'000;            // In nodes.
constexpr std::int64_t largest_coordinate = 1'000'000'000'000'000;
constexpr std::int64_t largest_board_side = 2'000'000'000;
constexpr std::int64_t largest_picture_area = 25'000'000;
constexpr std::int64_t largest_picture_width = 19'999;  // Golly breaks a longer line in two.

}  // namespace notation
