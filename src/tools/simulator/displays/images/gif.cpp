#include "simulator/displays/images/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "simulator/displays/images/colours.hpp"
#include "support/error.hpp"

namespace displays {
namespace {

using Bytes = std::vector<std::uint8_t>;

// The palette holds the shades from dead to alive, and then the grid.
std::size_t shades_in(const Scene& scene) {
  return scene.is_shaded() ? 30 : 2;
}

Bytes palette_of(std::size_t shades) {
  Bytes palette;
  for (std::size_t shade = 0; shade < shades; ++shade) {
    const double from_middle =
        (2 * static_cast<double>(shade) / static_cast<double>(shades - 1)) - 1;
    const auto& end = from_middle < 0 ? colours::background : colours::alive;
    for (std::size_t part = 0; part < end.size(); ++part) {
      palette.push_back(static_cast<std::uint8_t>(std::lround(
          std::lerp(colours::half_alive.at(part), end.at(part), std::abs(from_middle)))));
    }
  }
  palette.insert(palette.end(), colours::grid.begin(), colours::grid.end());
  return palette;
}

Bytes pixels_of(const Scene& scene, Box window, std::int64_t cell) {
  const auto raster = scene.view(window);
  const auto shades = shades_in(scene);
  const std::int64_t line = !scene.is_shaded() && cell >= 5 ? 1 : 0;
  const auto width = window.width * cell;
  Bytes pixels(static_cast<std::size_t>(width * window.height * cell),
               static_cast<std::uint8_t>(shades));
  for (std::int64_t y = 0; y < window.height; ++y) {
    const auto top = pixels.begin() + (y * cell * width);
    for (std::int64_t x = 0; x < window.width; ++x) {
      std::fill_n(top + (x * cell), cell - line,
                  static_cast<std::uint8_t>(step_of(raster.at(y, x), shades)));
    }
    for (std::int64_t copy = 1; copy < cell - line; ++copy) {
      std::copy_n(top, width, top + (copy * width));
    }
  }
  return pixels;
}

// A GIF counts in hundredths of a second, and browsers slow down anything under two.
std::uint16_t hundredths_in(playback::Duration time) {
  return static_cast<std::uint16_t>(std::clamp<std::int64_t>((time.count() + 5) / 10, 2, 65'535));
}

int append_to(void* file, const std::uint8_t* bytes, std::size_t count) noexcept {
  static_cast<std::string*>(file)->append(bytes, bytes + count);
  return 0;
}

void require(bool succeeded) {
  if (!succeeded) {
    throw support::Error{"cannot encode the GIF"};
  }
}

}  // namespace

std::string gif(Scene& scene, const Shot& shot) {
  const auto cell = pixels_per_cell(shot);
  auto palette = palette_of(shades_in(scene));
  std::string file;
  CGIF_Config settings{};
  settings.pGlobalPalette = palette.data();
  settings.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size() / 3);
  settings.attrFlags = CGIF_ATTR_IS_ANIMATED;
  settings.width = static_cast<std::uint16_t>(shot.window.width * cell);
  settings.height = static_cast<std::uint16_t>(shot.window.height * cell);
  settings.pWriteFn = append_to;
  settings.pContext = &file;
  std::unique_ptr<CGIF, decltype(&cgif_close)> encoder{cgif_newgif(&settings), cgif_close};
  require(encoder != nullptr);
  for (std::int64_t index = 0; index < shot.frames; ++index) {
    scene.skip(index == 0 ? 0 : shot.every);
    auto pixels = pixels_of(scene, shot.window, cell);
    CGIF_FrameConfig frame{};
    frame.pImageData = pixels.data();
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = hundredths_in(shot.time_per_frame);
    require(cgif_addframe(encoder.get(), &frame) == CGIF_OK);
  }
  require(cgif_close(encoder.release()) == CGIF_OK);
  return file;
}

}  // namespace displays
