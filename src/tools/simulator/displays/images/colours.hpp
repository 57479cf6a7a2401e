#pragma once

#include <array>
#include <cstdint>

// A picture brings its own background, so that it reads the same on a light page and a dark one.
namespace displays::colours {

using Colour = std::array<std::uint8_t, 3>;  // Red, green, blue.

constexpr Colour background{0x14, 0x21, 0x3d};
constexpr Colour grid{0x2b, 0x3b, 0x5e};
constexpr Colour half_alive{0x1f, 0xa1, 0x9a};
constexpr Colour alive{0xff, 0xd9, 0x66};

}  // namespace displays::colours
