#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <memory>

#include "simulator/command/showing.hpp"
#include "simulator/displays/scenes/scenes.hpp"
#include "simulator/lenia/seed.hpp"
#include "simulator/lenia/tick.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

struct LeniaOptions {
  std::string seed{};
  std::optional<int> size{};
  std::string format = "frames";
  Timing timing{.delay = 16};
  PictureOptions picture{.format = "gif"};
};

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
