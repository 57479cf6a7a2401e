#include <unistd.h>

#include <array>
#include <filesystem>
#include <iostream>
#include <memory>

#include "simulator/command/showing.hpp"
#include "simulator/displays/scenes/scenes.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

namespace fs = std::filesystem;
using displays::Format;

struct RenderOptions {
  PatternChoice pattern;
  engines::Plan plan;
  Timing timing;
  PictureOptions picture{.output = "-"};
};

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

void add_window(CLI::App& command, PictureOptions& picture) {
  const auto choose = [&picture](const std::array<std::int64_t, 4>& numbers) {
    const auto [x, y, width, height] = numbers;
    if (width < 1 || height < 1) {
      throw CLI::ValidationError{"--window", "the width and the height must be at least 1"};
    }
    picture.shot.window = {{.y = y, .x = x}, width, height};
  };
  command
      .add_option_function<std::array<std::int64_t, 4>>(
          "--window", choose, "The cells to draw: the top left one, and how many")
      ->delimiter(',')
      ->check(CLI::Range{-plane::unbounded / 2, plane::unbounded / 2})
      ->option_text("X,Y,WIDTH,HEIGHT");
}

void render(const RenderOptions& options) {
  auto shot = shot_for(options.picture, options.timing);
  const auto pattern = load(options.pattern);
  auto plan = options.plan;
  plan.stride = shot.every;
  const auto first_frame = [&] { return displays::life_scene(pattern, plan, options.timing.from); };
  // A rehearsal finds the window, so that no frame has to be kept.
  shot.window = is_empty(shot.window) ? window_for(*first_frame(), shot) : shot.window;
  draw(*first_frame(), shot, options.picture.output);
}

}  // namespace

void add_framing(CLI::App& command, PictureOptions& picture) {
  command
      .add_option("--every", picture.shot.every, "Ticks from one frame of a picture to the next")
      ->transform(whole_number(1, 100'000'000'000'000));
  command
      .add_option("--cell-size", picture.shot.cell_pixels, "A cell's width in a picture, in pixels")
      ->transform(whole_number(1, 100));
  add_window(command, picture);
}

displays::Shot shot_for(const PictureOptions& picture, const Timing& timing) {
  auto shot = picture.shot;
  shot.format = format_for(picture);
  if (shot.format == Format::gif && picture.output == "-" && isatty(STDOUT_FILENO) == 1) {
    throw support::Error{"a GIF cannot be shown in a terminal: give --output FILE.gif"};
  }
  const std::int64_t later_by_default = shot.format == Format::gif ? 100 : 4;
  const auto later = timing.generations ? *timing.generations / shot.every : later_by_default;
  if (later >= displays::most_frames) {
    throw support::Error{"a picture has at most {} frames: stop sooner, or skip some with --every",
                         displays::most_frames};
  }
  shot.frames = later + 1;
  shot.time_per_frame = playback::Duration{timing.delay};
  return shot;
}

void draw(displays::MovingScene& scene, const displays::Shot& shot, const std::string& output) {
  const auto encode = shot.format == Format::gif ? displays::gif : displays::strip;
  if (output == "-") {
    std::cout << encode(scene, shot);
  } else {
    const auto file = file_to_replace(output);
    support::write_file(file, encode(scene, shot));
  }
}

void add_render(CLI::App& app) {
  const auto options = std::make_shared<RenderOptions>();
  auto& command = *app.add_subcommand("render", "Draw a pattern as an SVG strip or a GIF");
  command.footer(R"(Examples:
  life render glider --output glider.svg
  life render pulsar --generations 2 --delay 300 --output pulsar.gif
  life render acorn --generations 2000 --every 20 --window -60,-50,120,100 -o acorn.gif)");
  add_pattern(command, options->pattern);
  add_engine(command, options->plan);
  command.add_option("-o,--output", options->picture.output,
                     "A file ending in .svg or .gif, or - for standard output");
  command.add_option("--format", options->picture.format, "For an output with no such ending")
      ->check(CLI::IsMember({"svg", "gif"}));
  add_timing(command, options->timing, "-n,--generations",
             "How many ticks to draw; else 5 frames in an SVG, and 101 in a GIF");
  add_framing(command, options->picture);
  command.callback([options] { render(*options); });
}

}  // namespace commands
