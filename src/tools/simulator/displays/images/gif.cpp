#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "simulator/displays/images/shot.hpp"
#include "support/error.hpp"

namespace displays {
namespace {

// The shades from dead to alive, then the grid, then no colour. A GIF needs a power of two in all.
struct Palette {
  GifPixelType shades;

  GifPixelType pixel_for(Shade shade) const {
    return static_cast<GifPixelType>(step_of(shade, shades));
  }
  GifPixelType grid() const { return shades; }
  GifPixelType transparent() const { return static_cast<GifPixelType>(shades + 1); }

  std::vector<GifColorType> colours() const {
    const auto [red, green, blue] = colours::grid;
    std::vector<GifColorType> all(shades + 2U, {red, green, blue});
    for (std::size_t shade = 0; shade < shades; ++shade) {
      const double from_middle = (2 * static_cast<double>(shade) / (shades - 1)) - 1;
      const auto& end = from_middle < 0 ? colours::background : colours::alive;
      const auto mixed = [&](std::size_t part) {
        return static_cast<GifByteType>(std::lround(
            std::lerp(colours::half_alive.at(part), end.at(part), std::abs(from_middle))));
      };
      all[shade] = {mixed(0), mixed(1), mixed(2)};
    }
    return all;
  }
};

// A GIF counts in hundredths of a second, and browsers slow down anything under two.
int hundredths_in(playback::Duration time) {
  return static_cast<int>(std::clamp<std::int64_t>((time.count() + 5) / 10, 2, 65'535));
}

int append_to_file(GifFileType* encoder, const GifByteType* bytes, int count) noexcept {
  static_cast<std::string*>(encoder->UserData)->append(bytes, bytes + count);
  return count;
}

void require(bool succeeded) {
  if (!succeeded) {
    throw support::Error{"cannot encode the GIF"};
  }
}

// Each frame after the first holds only the cells that have changed, which keeps the file small.
class Animation {
 public:
  Animation(const Shot& shot, bool is_shaded, std::string& file)
      : shot_{shot},
        cell_{pixels_per_cell(shot)},
        line_{!is_shaded && cell_ >= 5 ? 1 : 0},
        palette_{static_cast<GifPixelType>(is_shaded ? 30 : 2)},
        encoder_{EGifOpen(&file, append_to_file, nullptr)} {
    require(encoder_ != nullptr);
    put_screen();
    put_endless_loop();
  }

  void add(Raster cells) {
    const auto part = last_ ? around_changes(cells) : whole();
    put_delay();
    require(EGifPutImageDesc(encoder_.get(), pixels(part.corner.x), pixels(part.corner.y),
                             pixels(part.width), pixels(part.height), false, nullptr) == GIF_OK);
    for (auto y = part.corner.y; y < part.corner.y + part.height; ++y) {
      put_row(cells, {.y = y, .x = part.corner.x}, part.width);
    }
    last_ = std::move(cells);
  }

 private:
  struct Close {
    void operator()(GifFileType* encoder) const { EGifCloseFile(encoder, nullptr); }
  };

  Box whole() const { return {{}, shot_.window.width, shot_.window.height}; }
  int pixels(std::int64_t cells) const { return static_cast<int>(cells * cell_); }

  bool has_changed(const Raster& cells, std::int64_t y, std::int64_t x) const {
    return !last_ || (last_->at(y, x) != cells.at(y, x) &&
                      palette_.pixel_for(last_->at(y, x)) != palette_.pixel_for(cells.at(y, x)));
  }

  // A frame cannot be empty, so this is one cell at least.
  Box around_changes(const Raster& cells) const {
    const auto box =
        box_around_those(whole(), [&](auto y, auto x) { return has_changed(cells, y, x); });
    return is_empty(box) ? Box{{}, 1, 1} : box;
  }

  void put_screen() {
    const auto colours = palette_.colours();
    const std::unique_ptr<ColorMapObject, decltype(&GifFreeMapObject)> map{
        GifMakeMapObject(static_cast<int>(colours.size()), colours.data()), GifFreeMapObject};
    EGifSetGifVersion(encoder_.get(), true);
    require(map && EGifPutScreenDesc(encoder_.get(), pixels(shot_.window.width),
                                     pixels(shot_.window.height), 8, 0, map.get()) == GIF_OK);
  }

  void put_endless_loop() {
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    require(EGifPutExtensionLeader(encoder_.get(), APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
            EGifPutExtensionBlock(encoder_.get(), 11, "NETSCAPE2.0") == GIF_OK &&
            EGifPutExtensionBlock(encoder_.get(), 3, for_ever.data()) == GIF_OK &&
            EGifPutExtensionTrailer(encoder_.get()) == GIF_OK);
  }

  void put_delay() {
    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .UserInputFlag = false,
                                       .DelayTime = hundredths_in(shot_.time_per_frame),
                                       .TransparentColor = palette_.transparent()};
    std::array<GifByteType, 4> bytes{};
    EGifGCBToExtension(&control, bytes.data());
    require(EGifPutExtension(encoder_.get(), GRAPHICS_EXT_FUNC_CODE, 4, bytes.data()) == GIF_OK);
  }

  void put_row(const Raster& cells, Point start, std::int64_t width) {
    std::vector blank(static_cast<std::size_t>(pixels(width)),
                      last_ ? palette_.transparent() : palette_.grid());
    auto drawn = blank;
    for (std::int64_t along = 0; along < width; ++along) {
      if (has_changed(cells, start.y, start.x + along)) {
        std::fill_n(drawn.begin() + pixels(along), cell_ - line_,
                    palette_.pixel_for(cells.at(start.y, start.x + along)));
      }
    }
    for (std::int64_t down = 0; down < cell_; ++down) {
      auto& line = down < cell_ - line_ ? drawn : blank;
      require(EGifPutLine(encoder_.get(), line.data(), pixels(width)) == GIF_OK);
    }
  }

  Shot shot_;
  std::int64_t cell_;  // In pixels, with the grid's line.
  std::int64_t line_;
  Palette palette_;
  std::unique_ptr<GifFileType, Close> encoder_;
  std::optional<Raster> last_;
};

}  // namespace

std::string gif(MovingScene& scene, const Shot& shot) {
  std::string file;
  {  // The file is whole once the animation is closed.
    Animation animation{shot, scene.is_shaded(), file};
    for (std::int64_t index = 0; index < shot.frames; ++index) {
      scene.skip(index == 0 ? 0 : shot.every);
      animation.add(scene.view(shot.window));
    }
  }
  return file;
}

}  // namespace displays
