#include <algorithm>
#include <iostream>
#include <limits>

#include "simulator/command/watch/life_scene.hpp"
#include "simulator/command/watch/watch.hpp"
#include "simulator/displays/terminal/plain_frames.hpp"
#include "simulator/displays/terminal/sleeping_clock.hpp"
#include "simulator/displays/terminal/terminal.hpp"
#include "simulator/playback/excerpt.hpp"
#include "simulator/playback/player.hpp"

namespace commands {
namespace {

using displays::Scene;

constexpr std::int64_t largest_plain_frame = 256;

class SceneGame final : public playback::Game<Scene> {
 public:
  explicit SceneGame(Scene& scene) : scene_{scene} {}

  void show_on(playback::Display<Scene>& display) const override { display.show(scene_); }
  playback::Change advance() override { return scene_.advance(); }

 private:
  Scene& scene_;
};

// Whether it ended because nothing changes.
bool play_on(playback::Display<Scene>& display, playback::Clock& clock, Scene& scene,
             const Timing& timing) {
  const auto generations = timing.generations.value_or(std::numeric_limits<std::int64_t>::max());
  playback::Excerpt excerpt{display, playback::Countdown{generations}};
  SceneGame game{scene};
  playback::Player{excerpt, {clock, playback::Duration{timing.delay}}}.play(game);
  return excerpt.is_watched();
}

bool play_plainly(Scene& scene, const Timing& timing) {
  displays::PlainFrames frames{largest_plain_frame, largest_plain_frame};
  displays::SleepingClock clock;
  return play_on(frames, clock, scene, timing);
}

bool play_on_screen(std::unique_ptr<displays::Screen> screen, Scene& scene, const Timing& timing) {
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

void play(Scene& scene, const Timing& timing) {
  auto screen = displays::open_screen();
  if (screen ? play_on_screen(std::move(screen), scene, timing) : play_plainly(scene, timing)) {
    std::cerr << "Nothing changes any more.\n";
  }
}

void play(const WatchOptions& options) {
  LifeScene scene{load(options.pattern), options.plan, options.timing.from};
  play(scene, options.timing);
}

}  // namespace commands
