// The subcommands that show a game as it goes on, in the terminal or in a picture.

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <iostream>
#include <memory>

#include "simulator/command/commands.hpp"
#include "simulator/displays/images/shot.hpp"
#include "simulator/displays/scene.hpp"
#include "simulator/displays/terminal/terminal.hpp"
#include "simulator/lenia/seed.hpp"
#include "simulator/lenia/tick.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

namespace fs = std::filesystem;
using displays::Format;

struct Timing {
  std::int64_t from = 0;                      // Ticks before the first frame.
  std::optional<std::int64_t> generations{};  // Ticks after it.
  std::int64_t delay = 100;                   // Milliseconds for each frame.
  bool starts_paused = false;
};

struct PictureOptions {
  std::string output{};   // A file, or "-" for standard output.
  std::string format{};   // Empty to go by the output's extension.
  displays::Shot shot{};  // As far as the options give it. Its window may be empty.
};

struct LifeOptions {
  PatternChoice pattern;
  engines::Plan plan;
  Timing timing;
  PictureOptions picture{.output = "-"};
};

struct LeniaOptions {
  std::string seed{};
  std::optional<int> size{};
  std::string format = "frames";
  Timing timing{.delay = 16};
  PictureOptions picture{.format = "gif"};
};

void add_timing(CLI::App& command, Timing& timing, const std::string& length,
                const std::string& length_help) {
  command.add_option(length, timing.generations, length_help)->transform(whole_number());
  command.add_option("--from", timing.from, "How many ticks to run before the first frame")
      ->transform(whole_number());
  command.add_option("--delay", timing.delay, "The time for each frame, in milliseconds")
      ->transform(whole_number(0, 600'000));
}

void add_keys(CLI::App& command, Timing& timing) {
  command.add_flag("--paused", timing.starts_paused, "In a terminal, wait at the first frame");
  command.footer("Keys:\n  " + std::string{displays::key_legend} + "\n\n" + command.get_footer());
}

void play(displays::MovingScene& scene, const Timing& timing) {
  const displays::Controls controls{playback::Duration{timing.delay}, timing.starts_paused};
  if (play(scene, controls, timing.generations.value_or(INT64_MAX))) {
    std::cerr << "Nothing changes any more.\n";
  }
}

Format format_for(const PictureOptions& picture) {
  const auto ending = support::lower_case(fs::path{picture.output}.extension().string());
  const auto implied = ending == ".svg" || ending == ".gif" ? ending.substr(1) : "";
  const auto format = picture.format.empty() ? implied : picture.format;
  if (!implied.empty() && format != implied) {
    throw support::Error{"{} is no name for a picture in {} format", picture.output, format};
  }
  if (format.empty() && picture.output != "-") {
    throw support::Error{"cannot tell a format from '{}': end it in .svg or .gif, or give --format",
                         picture.output};
  }
  return format == "gif" ? Format::gif : Format::svg;
}

// A file is replaced whole, which must not happen to a device, a pipe or a link.
fs::path file_to_replace(const std::string& output) {
  if (fs::exists(output) && !fs::is_regular_file(output)) {
    throw support::Error{"cannot write {}: it is not an ordinary file", output};
  }
  return fs::is_symlink(output) ? fs::weakly_canonical(output) : fs::path{output};
}

void add_framing(CLI::App& command, PictureOptions& picture) {
  command
      .add_option("--every", picture.shot.every, "Ticks from one frame of a picture to the next")
      ->transform(whole_number(1, 100'000'000'000'000));
  command
      .add_option("--cell-size", picture.shot.cell_pixels, "A cell's width in a picture, in pixels")
      ->transform(whole_number(1, 100));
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

void render(const LifeOptions& options) {
  auto shot = shot_for(options.picture, options.timing);
  const auto pattern = load(options.pattern);
  auto plan = options.plan;
  plan.stride = shot.every;
  const auto first_frame = [&] { return displays::life_scene(pattern, plan, options.timing.from); };
  // A rehearsal finds the window, so that no frame has to be kept.
  shot.window = is_empty(shot.window) ? window_for(*first_frame(), shot) : shot.window;
  draw(*first_frame(), shot, options.picture.output);
}

std::string names_a_gif(const std::string& file) {
  return file == "-" || support::lower_case(file).ends_with(".gif") ? ""
                                                                    : "the name must end in .gif";
}

void run_lenia(const LeniaOptions& options) {
  const auto seed = lenia::load_seed(options.seed);
  const int roomy_size = std::clamp(2 * seed.width, 64, lenia::largest_size);
  auto world = place(seed, options.size.value_or(roomy_size));
  if (options.format == "json") {
    std::int64_t step = 0;
    for (; step - options.timing.from < options.timing.generations.value_or(100); ++step) {
      world = tick(world);
    }
    std::cout << fmt::format("{{\"step\":{},\"mass\":{:.6f}}}\n", step, world.mass());
    return;
  }
  const auto scene = displays::lenia_scene(std::move(world), options.timing.from);
  if (options.picture.output.empty()) {
    play(*scene, options.timing);
  } else {
    auto shot = shot_for(options.picture, options.timing);
    shot.window = is_empty(shot.window) ? scene->board() : shot.window;
    draw(*scene, shot, options.picture.output);
  }
}

}  // namespace

void add_play(CLI::App& app) {
  const auto options = std::make_shared<LifeOptions>();
  auto& command = *app.add_subcommand("play", "Watch a pattern in the terminal");
  command.footer(R"(Examples:
  life play gosper-glider-gun
  life play tetromino-t --paused --delay 500
  life play glider --generations 4 --delay 0 > frames.txt)");
  add_pattern(command, options->pattern);
  add_engine(command, options->plan);
  add_timing(command, options->timing, "-n,--generations", "Stop after this many ticks");
  add_keys(command, options->timing);
  command.callback([options] {
    play(*displays::life_scene(load(options->pattern), options->plan, options->timing.from),
         options->timing);
  });
}

void add_render(CLI::App& app) {
  const auto options = std::make_shared<LifeOptions>();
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

void add_lenia(CLI::App& app) {
  const auto options = std::make_shared<LeniaOptions>();
  auto& command = *app.add_subcommand("lenia", "Watch Lenia, the game made continuous");
  command.footer(R"(Examples:
  life lenia glider
  life lenia pulser --steps 80 --output pulser.gif
  life lenia glider --size 128 --steps 10 --format json)");
  command
      .add_option("SEED", options->seed, "glider, pulser, or a CSV file of values from 0 to 255")
      ->required();
  command
      .add_option("--size", options->size, "The torus's side; else 64, or twice a larger seed's")
      ->transform(whole_number(1, lenia::largest_size));
  auto* const format =
      command.add_option("--format", options->format, "json prints the last step and its mass")
          ->check(CLI::IsMember({"frames", "json"}));
  command.add_option("-o,--output", options->picture.output, "Write a GIF to this file")
      ->check(names_a_gif)
      ->excludes(format);
  add_timing(command, options->timing, "-n,--steps",
             "Stop after this many ticks; else json and a GIF stop after 100");
  add_keys(command, options->timing);
  add_framing(command, options->picture);
  command.callback([options] { run_lenia(*options); });
}

}  // namespace commands
