#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "simulator/displays/scene.hpp"
#include "simulator/playback/clock.hpp"

namespace displays {

// A picture brings its own background, so that it reads the same on a light page and a dark one.
namespace colours {

using Colour = std::array<std::uint8_t, 3>;  // Red, green, blue.

constexpr Colour background{0x14, 0x21, 0x3d};
constexpr Colour grid{0x2b, 0x3b, 0x5e};
constexpr Colour half_alive{0x1f, 0xa1, 0x9a};
constexpr Colour alive{0xff, 0xd9, 0x66};

}  // namespace colours

constexpr std::int64_t most_frames = 10'000;

enum class Format { svg, gif };

// What goes into a picture.
struct Shot {
  Format format = Format::svg;
  Box window{};
  std::int64_t frames = 1;
  std::int64_t every = 1;  // Generations from one frame to the next.
  std::optional<std::int64_t> cell_pixels{};
  playback::Duration time_per_frame{};
};

// As the shot says, or else as large as looks well. Refuses a picture that would be too large.
std::int64_t pixels_per_cell(const Shot& shot);

// A window on all that lives in any frame. Runs the scene, but not once the answer is too large.
Box window_for(MovingScene& scene, Shot shot);

// Runs the scene into the bytes of an animated GIF that loops for ever.
std::string gif(MovingScene& scene, const Shot& shot);
// Runs the scene into an SVG of numbered generations side by side, in as many rows as they need.
std::string strip(MovingScene& scene, const Shot& shot);

}  // namespace displays
