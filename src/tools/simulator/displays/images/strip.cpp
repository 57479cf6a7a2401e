#include <fmt/ranges.h>

#include <algorithm>

#include "simulator/displays/images/shot.hpp"

namespace displays {
namespace {

// In pixels.
constexpr std::int64_t page_width = 880;
constexpr std::int64_t gap = 12;
constexpr std::int64_t label_height = 16;
constexpr std::int64_t digit_width = 8;

std::string hex(colours::Colour colour) {
  return fmt::format("#{:02x}", fmt::join(colour, ""));
}

// One rectangle for each run of live cells. A unit is a cell.
std::string cells_path(const Scene& scene, Box window) {
  const auto raster = scene.view(window);
  std::string path;
  for (std::int64_t y = 0; y < window.height; ++y) {
    for (std::int64_t x = 0; x < window.width; ++x) {
      const auto start = x;
      while (x < window.width && raster.at(y, x) != dead) {
        ++x;
      }
      if (x > start) {
        path += fmt::format("M{0} {1}h{2}v1h-{2}z", start, y, x - start);
      }
    }
  }
  return path;
}

// Small cells get only the outline.
std::string grid_path(Box window, std::int64_t cell) {
  const bool has_room = cell >= 5;
  std::string path;
  for (std::int64_t y = 0; y <= window.height; y += has_room ? 1 : window.height) {
    path += fmt::format("M0 {}h{}", y, window.width);
  }
  for (std::int64_t x = 0; x <= window.width; x += has_room ? 1 : window.width) {
    path += fmt::format("M{} 0v{}", x, window.height);
  }
  return path;
}

}  // namespace

std::string strip(MovingScene& scene, const Shot& shot) {
  const auto cell = pixels_per_cell(shot);
  const auto first = scene.generation();
  const auto last = static_cast<std::uint64_t>(first) +
                    static_cast<std::uint64_t>((shot.frames - 1) * shot.every);
  const auto digits = std::ssize(std::to_string(last));
  const auto across = std::max(shot.window.width * cell, digits * digit_width) + gap;
  const auto down = (shot.window.height * cell) + label_height + gap;
  const auto most_columns = std::max<std::int64_t>(1, (page_width - gap) / across);
  const auto rows = ((shot.frames - 1) / most_columns) + 1;
  const auto columns = ((shot.frames - 1) / rows) + 1;

  std::string frames;
  for (std::int64_t index = 0; index < shot.frames; ++index) {
    scene.skip(index == 0 ? 0 : shot.every);
    frames += fmt::format(
        R"svg(<g transform="translate({} {})"><title>{}</title><text y="{}">{}</text>
<g transform="scale({})"><path class="cells" d="{}"/><use href="#grid"/></g></g>
)svg",
        gap + (index % columns * across), gap + (index / columns * down), scene.caption(),
        down - gap, scene.generation(), cell, cells_path(scene, shot.window));
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}"
 role="img" fill="{2}" font-family="sans-serif" font-size="12">
<title>Generations {3} to {4}</title>
<defs><path id="grid" stroke="{5}" stroke-width="{6:.3f}" d="{7}"/></defs>
<rect width="{0}" height="{1}" rx="6" fill="{8}"/>
{9}</svg>
)",
      gap + (columns * across), gap + (rows * down), hex(colours::alive), first, last,
      hex(colours::grid), 1 / static_cast<double>(cell), grid_path(shot.window, cell),
      hex(colours::background), frames);
}

}  // namespace displays
