#include "simulator/command/arguments.hpp"

#include <array>
#include <memory>

#include "simulator/command/watch/watch.hpp"
#include "simulator/displays/terminal/controls.hpp"
#include "simulator/lenia/world.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

CLI::Validator between(std::int64_t least, std::int64_t most) {
  return CLI::Range{least, most}.description("");
}

void add_timing(CLI::App& command, Timing& timing, const std::string& length,
                const std::string& length_help) {
  command.add_option(length, timing.generations, length_help)->transform(whole_number());
  command.add_option("--from", timing.from, "How many ticks to run before the first frame")
      ->transform(whole_number());
  command.add_option("--delay", timing.delay, "The time for each frame, in milliseconds")
      ->transform(whole_number())
      ->check(between(0, 600'000));
}

std::string names_a_gif(const std::string& file) {
  return file == "-" || support::lower_case(file).ends_with(".gif") ? ""
                                                                    : "the name must end in .gif";
}

void add_pause(CLI::App& command, Timing& timing) {
  command.add_flag("--paused", timing.starts_paused, "In a terminal, wait at the first frame");
}

void add_window(CLI::App& command, PictureOptions& picture) {
  const auto choose = [&picture](const std::array<std::int64_t, 4>& numbers) {
    const auto [x, y, width, height] = numbers;
    if (width < 1 || height < 1) {
      throw CLI::ValidationError{"--window", "the width and the height must be at least 1"};
    }
    picture.window = {{.y = y, .x = x}, width, height};
  };
  command
      .add_option_function<std::array<std::int64_t, 4>>(
          "--window", choose, "The cells to draw: the top left one, and how many")
      ->delimiter(',')
      ->check(between(-plane::unbounded / 2, plane::unbounded / 2))
      ->option_text("X,Y,WIDTH,HEIGHT");
}

void add_framing(CLI::App& command, PictureOptions& picture) {
  command.add_option("--every", picture.every, "Ticks from one frame of a picture to the next")
      ->transform(whole_number())
      ->check(between(1, 100'000'000'000'000));
  command.add_option("--cell-size", picture.cell_size, "A cell's width in a picture, in pixels")
      ->transform(whole_number())
      ->check(between(1, 100));
  add_window(command, picture);
}

std::string keys_and(const std::string& examples) {
  return "Keys:\n  " + std::string{displays::key_legend} + "\n\n" + examples;
}

void add_play(CLI::App& app) {
  const auto options = std::make_shared<WatchOptions>();
  auto& command = *app.add_subcommand("play", "Watch a pattern in the terminal");
  command.footer(keys_and(R"(Examples:
  life play gosper-glider-gun
  life play tetromino-t --paused --delay 500
  life play glider --generations 4 --delay 0 > frames.txt)"));
  add_pattern(command, options->pattern);
  add_engine(command, options->plan);
  add_timing(command, options->timing, "-n,--generations", "Stop after this many ticks");
  add_pause(command, options->timing);
  command.callback([options] { play(*options); });
}

void add_render(CLI::App& app) {
  const auto options = std::make_shared<WatchOptions>();
  options->picture.output = "-";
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
  options->picture.format = "gif";
  auto& command = *app.add_subcommand("lenia", "Watch Lenia, the game made continuous");
  command.footer(keys_and(R"(Examples:
  life lenia glider
  life lenia pulser --steps 80 --output pulser.gif
  life lenia glider --size 128 --steps 10 --format json)"));
  command
      .add_option("SEED", options->seed, "glider, pulser, or a CSV file of values from 0 to 255")
      ->required();
  command
      .add_option("--size", options->size, "The torus's side; else 64, or twice a larger seed's")
      ->transform(whole_number())
      ->check(between(1, lenia::largest_size));
  auto* const format =
      command.add_option("--format", options->format, "json prints the last step and its mass")
          ->check(CLI::IsMember({"frames", "json"}));
  command.add_option("-o,--output", options->picture.output, "Write a GIF to this file")
      ->check(names_a_gif)
      ->excludes(format);
  add_timing(command, options->timing, "-n,--steps",
             "Stop after this many ticks; else json and a GIF stop after 100");
  add_pause(command, options->timing);
  add_framing(command, options->picture);
  command.callback([options] { run_lenia(*options); });
}

}  // namespace

void add_watching_commands(CLI::App& app) {
  add_play(app);
  add_render(app);
  add_lenia(app);
}

}  // namespace commands
