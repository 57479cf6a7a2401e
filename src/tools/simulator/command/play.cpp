#include <iostream>
#include <limits>
#include <memory>

#include "simulator/command/showing.hpp"
#include "simulator/displays/scenes/scenes.hpp"
#include "simulator/displays/terminal/terminal.hpp"

namespace commands {
namespace {

struct PlayOptions {
  PatternChoice pattern;
  engines::Plan plan;
  Timing timing;
};

}  // namespace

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
  if (play(scene, controls,
           timing.generations.value_or(std::numeric_limits<std::int64_t>::max()))) {
    std::cerr << "Nothing changes any more.\n";
  }
}

void add_play(CLI::App& app) {
  const auto options = std::make_shared<PlayOptions>();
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

}  // namespace commands
