#pragma once

#include "simulator/displays/scene.hpp"
#include "simulator/displays/terminal/controls.hpp"
#include "simulator/displays/terminal/screen.hpp"
#include "simulator/playback/clock.hpp"
#include "simulator/playback/display.hpp"

namespace displays {

// Plays both roles, because waiting is when keys are heard. A pause is a wait that goes on, and a
// change of speed is a wait made shorter or longer, so the player needs to know of neither.
class Terminal final : public playback::Display<Scene>, public playback::Clock {
 public:
  // The controls start with the player's own time per generation.
  Terminal(Screen& screen, Controls controls)
      : screen_{screen}, controls_{controls}, players_time_{controls.time_per_generation} {}

  // The scene is drawn again after each key, so it must outlast the wait that follows.
  void show(const Scene& scene) override;
  bool is_watched() const override { return !controls_.wants_to_quit; }

  playback::Instant now() const override { return std::chrono::steady_clock::now(); }
  void wait_until(playback::Instant instant) override;

 private:
  int picture_rows() const;
  void draw();
  void draw_picture(Box window) const;

  Screen& screen_;
  Controls controls_;
  playback::Duration players_time_;
  const Scene* scene_ = nullptr;
};

}  // namespace displays
