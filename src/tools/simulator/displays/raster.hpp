#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace displays {

using Shade = std::uint8_t;
constexpr Shade dead = 0;
constexpr Shade alive = 255;

// The nearest of `count` steps from dead, which is 0, to alive.
inline std::size_t step_of(Shade shade, std::size_t count) {
  return ((shade * (count - 1)) + (alive / 2)) / alive;
}

// The fuller a cell, the more ink.
inline char ink_for(Shade shade) {
  constexpr std::string_view inks = " .:-=+*#%@";
  return inks[step_of(shade, inks.size())];
}

// A rectangle of cells, all dead at first.
class Raster {
 public:
  Raster(std::int64_t width, std::int64_t height)
      : width_{width}, shades_(static_cast<std::size_t>(width * height), dead) {}

  Shade at(std::int64_t y, std::int64_t x) const { return shades_[index_of(y, x)]; }
  Shade& at(std::int64_t y, std::int64_t x) { return shades_[index_of(y, x)]; }

  bool is_blank() const {
    return std::ranges::all_of(shades_, [](Shade shade) { return shade == dead; });
  }

 private:
  std::size_t index_of(std::int64_t y, std::int64_t x) const {
    return static_cast<std::size_t>((y * width_) + x);
  }

  std::int64_t width_;
  std::vector<Shade> shades_;
};

}  // namespace displays
