#include <unistd.h>

#include <filesystem>
#include <iostream>

#include "simulator/command/watch/life_scene.hpp"
#include "simulator/command/watch/watch.hpp"
#include "simulator/displays/images/gif.hpp"
#include "simulator/displays/images/strip.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

namespace fs = std::filesystem;
using displays::Format;

std::optional<Format> format_called(std::string_view name) {
  if (name == "svg" || name == ".svg") {
    return Format::svg;
  }
  return name == "gif" || name == ".gif" ? std::optional{Format::gif} : std::nullopt;
}

Format format_for(const PictureOptions& picture) {
  const auto asked = format_called(picture.format);
  const auto implied =
      format_called(support::lower_case(fs::path{picture.output}.extension().string()));
  if (asked && implied && asked != implied) {
    throw support::Error{"{} is no name for a picture in {} format", picture.output,
                         picture.format};
  }
  if (!asked && !implied && picture.output != "-") {
    throw support::Error{"cannot tell a format from '{}': end it in .svg or .gif, or give --format",
                         picture.output};
  }
  return asked.value_or(implied.value_or(Format::svg));
}

// A file is replaced whole, which must not happen to a device, a pipe or a link.
fs::path file_to_replace(const std::string& output) {
  if (fs::exists(output) && !fs::is_regular_file(output)) {
    throw support::Error{"cannot write {}: it is not an ordinary file", output};
  }
  return fs::is_symlink(output) ? fs::weakly_canonical(output) : fs::path{output};
}

}  // namespace

displays::Shot shot_for(const PictureOptions& picture, const Timing& timing) {
  const auto format = format_for(picture);
  if (format == Format::gif && picture.output == "-" && isatty(STDOUT_FILENO) == 1) {
    throw support::Error{"a GIF cannot be shown in a terminal: give --output FILE.gif"};
  }
  const std::int64_t later_by_default = format == Format::gif ? 100 : 4;
  const auto later = timing.generations ? *timing.generations / picture.every : later_by_default;
  if (later >= displays::most_frames) {
    throw support::Error{"a picture has at most {} frames: stop sooner, or skip some with --every",
                         displays::most_frames};
  }
  return {.format = format,
          .frames = later + 1,
          .every = picture.every,
          .cell_pixels = picture.cell_size,
          .time_per_frame = playback::Duration{timing.delay}};
}

void draw(displays::Scene& scene, const displays::Shot& shot, const std::string& output) {
  const auto encode = shot.format == Format::gif ? displays::gif : displays::strip;
  if (output == "-") {
    std::cout << encode(scene, shot);
  } else {
    const auto file = file_to_replace(output);
    support::write_file(file, encode(scene, shot));
  }
}

void render(const WatchOptions& options) {
  auto shot = shot_for(options.picture, options.timing);
  const auto pattern = load(options.pattern);
  auto plan = options.plan;
  plan.stride = shot.every;
  const auto first_frame = [&] { return LifeScene{pattern, plan, options.timing.from}; };
  // A rehearsal finds the window, so that no frame has to be kept.
  shot.window = options.picture.window ? *options.picture.window : window_for(first_frame(), shot);
  auto scene = first_frame();
  draw(scene, shot, options.picture.output);
}

}  // namespace commands
