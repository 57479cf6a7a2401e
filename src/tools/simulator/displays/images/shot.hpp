#pragma once

#include <cstdint>
#include <optional>

#include "simulator/displays/scene.hpp"
#include "simulator/playback/clock.hpp"

namespace displays {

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
