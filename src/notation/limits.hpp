#pragma once

#include <cstdint>

namespace notation {

constexpr std::int64_t largest_population = 5'000'000;
constexpr std::int64_t largest_coordinate = 1'000'000'000'000'000;
constexpr std::int64_t largest_picture_area = 25'000'000;

}  // namespace notation
