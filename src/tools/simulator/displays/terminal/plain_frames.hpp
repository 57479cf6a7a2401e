#pragma once

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "simulator/displays/scene.hpp"
#include "simulator/displays/terminal/camera.hpp"
#include "simulator/playback/display.hpp"
#include "support/error.hpp"

namespace displays {

// Prints one generation after another as text, for as long as anything reads standard output.
class PlainFrames final : public playback::Display<Scene> {
 public:
  // A frame holds the board if that fits, or else as much of the pattern as does.
  PlainFrames(std::int64_t most_columns, std::int64_t most_rows)
      : most_columns_{most_columns}, most_rows_{most_rows} {
    std::signal(SIGPIPE, SIG_IGN);
  }

  void show(const Scene& scene) override {
    const auto whole =
        fits_in(scene.board(), most_columns_, most_rows_) ? scene.board() : scene.box();
    const auto window = overlap(whole, camera_.aim(scene, most_columns_, most_rows_));
    const auto remark =
        fits_in(whole, most_columns_, most_rows_)
            ? ""
            : fmt::format("; only the part from x {}, y {}", window.corner.x, window.corner.y);
    is_read_ = print(fmt::format("! {}{}\n{}\n", scene.caption(), remark, rows_of(scene, window)));
  }

  bool is_watched() const override { return is_read_; }

 private:
  static std::string rows_of(const Scene& scene, Box window) {
    const auto raster = scene.view(window);
    const auto letter_for = [](Shade shade) { return shade == dead ? '.' : 'O'; };
    const auto character_for = scene.is_shaded() ? ink_for : +letter_for;
    std::string rows;
    for (std::int64_t y = 0; y < window.height; ++y) {
      for (std::int64_t x = 0; x < window.width; ++x) {
        rows += character_for(raster.at(y, x));
      }
      rows += '\n';
    }
    return rows;
  }

  // False if the reader has gone. A stream would not tell that from a full disk.
  static bool print(std::string_view text) {
    while (!text.empty()) {
      const auto written = write(STDOUT_FILENO, text.data(), text.size());
      if (written < 0 && errno == EPIPE) {
        return false;
      }
      if (written < 0) {
        throw support::Error{"cannot write to standard output: {}", std::strerror(errno)};
      }
      text.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
  }

  std::int64_t most_columns_;
  std::int64_t most_rows_;
  Camera camera_;
  bool is_read_ = true;
};

}  // namespace displays
