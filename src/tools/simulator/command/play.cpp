#include <algorithm>
#include <iostream>
#include <limits>
#include <memory>
#include <thread>

#include "simulator/command/showing.hpp"
#include "simulator/displays/scenes/life_scene.hpp"
#include "simulator/displays/terminal/plain_frames.hpp"
#include "simulator/displays/terminal/terminal.hpp"
#include "simulator/playback/excerpt.hpp"
#include "simulator/playback/player.hpp"

namespace commands {
namespace {

using displays::MovingScene;
using displays::Scene;

struct PlayOptions {
  PatternChoice pattern;
  engines::Plan plan;
  Timing timing;
};

constexpr std::int64_t largest_plain_frame = 256;

class SleepingClock final : public playback::Clock {
 public:
  playback::Instant now() const override { return std::chrono::steady_clock::now(); }
  void wait_until(playback::Instant instant) override { std::this_thread::sleep_until(instant); }
};

// Whether it ended because nothing changes.
bool play_on(playback::Display<Scene>& display, playback::Clock& clock, MovingScene& scene,
             const Timing& timing) {
  const auto generations = timing.generations.value_or(std::numeric_limits<std::int64_t>::max());
  playback::Excerpt excerpt{display, playback::Countdown{generations}};
  playback::Player{excerpt, {clock, playback::Duration{timing.delay}}}.play(scene);
  return excerpt.is_watched();
}

bool play_plainly(MovingScene& scene, const Timing& timing) {
  displays::PlainFrames frames{largest_plain_frame, largest_plain_frame};
  SleepingClock clock;
  return play_on(frames, clock, scene, timing);
}

bool play_on_screen(std::unique_ptr<displays::Screen> screen, MovingScene& scene,
                    const Timing& timing) {
  displays::Terminal terminal{
      *screen,
      {.time_per_generation = playback::Duration{timing.delay}, .is_paused = timing.starts_paused}};
  const bool has_settled = play_on(terminal, terminal, scene, timing);
  if (terminal.is_watched()) {
    // The picture goes with the screen, and the viewer has not asked for that.
    displays::PlainFrames last_frame{screen->columns(), std::max(screen->rows() - 4, 1)};
    screen.reset();
    last_frame.show(scene);
  }
  return has_settled;
}

}  // namespace

void add_timing(CLI::App& command, Timing& timing, const std::string& length,
                const std::string& length_help) {
  command.add_option(length, timing.generations, length_help)->transform(whole_number());
  command.add_option("--from", timing.from, "How many ticks to run before the first frame")
      ->transform(whole_number());
  command.add_option("--delay", timing.delay, "The time for each frame, in milliseconds")
      ->transform(whole_number())
      ->check(between(0, 600'000));
}

void add_pause(CLI::App& command, Timing& timing) {
  command.add_flag("--paused", timing.starts_paused, "In a terminal, wait at the first frame");
}

std::string keys_and(const std::string& examples) {
  return "Keys:\n  " + std::string{displays::key_legend} + "\n\n" + examples;
}

void play(MovingScene& scene, const Timing& timing) {
  auto screen = displays::open_screen();
  if (screen ? play_on_screen(std::move(screen), scene, timing) : play_plainly(scene, timing)) {
    std::cerr << "Nothing changes any more.\n";
  }
}

void add_play(CLI::App& app) {
  const auto options = std::make_shared<PlayOptions>();
  auto& command = *app.add_subcommand("play", "Watch a pattern in the terminal");
  command.footer(keys_and(R"(Examples:
  life play gosper-glider-gun
  life play tetromino-t --paused --delay 500
  life play glider --generations 4 --delay 0 > frames.txt)"));
  add_pattern(command, options->pattern);
  add_engine(command, options->plan);
  add_timing(command, options->timing, "-n,--generations", "Stop after this many ticks");
  add_pause(command, options->timing);
  command.callback([options] {
    displays::LifeScene scene{load(options->pattern), options->plan, options->timing.from};
    play(scene, options->timing);
  });
}

}  // namespace commands
