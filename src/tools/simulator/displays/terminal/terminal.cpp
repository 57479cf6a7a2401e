#include "simulator/displays/terminal/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "simulator/displays/terminal/plain_frames.hpp"
#include "simulator/displays/terminal/screen.hpp"
#include "simulator/playback/excerpt.hpp"
#include "simulator/playback/player.hpp"

namespace displays {
namespace {

using namespace std::chrono_literals;

// A signal that comes just before a wait does not cut it short.
constexpr auto longest_wait = 100ms;

constexpr std::int64_t largest_plain_frame = 256;

class SleepingClock final : public playback::Clock {
 public:
  playback::Instant now() const override { return std::chrono::steady_clock::now(); }
  void wait_until(playback::Instant instant) override { std::this_thread::sleep_until(instant); }
};

// Plays both roles, because waiting is when keys are heard. A pause is a wait that goes on, and a
// change of speed is a wait made shorter or longer, so the player needs to know of neither.
class Terminal final : public playback::Display<Scene>, public playback::Clock {
 public:
  // The controls start with the player's own time per generation.
  Terminal(Screen& screen, Controls controls)
      : screen_{screen}, controls_{controls}, players_time_{controls.time_per_generation} {}

  // The scene is drawn again after each key, so it must outlast the wait that follows.
  void show(const Scene& scene) override {
    if (scene_ == nullptr) {
      const auto subject = scene.board().width == plane::unbounded ? scene.box() : scene.board();
      controls_.zoom = fits_in(subject, screen_.columns() / 2, picture_rows()) ? 2 : 1;
    }
    scene_ = &scene;
    draw();
  }

  bool is_watched() const override { return !controls_.wants_to_quit; }

  playback::Instant now() const override { return std::chrono::steady_clock::now(); }

  void wait_until(playback::Instant instant) override {
    while (!controls_.wants_to_quit && !std::exchange(controls_.wants_step, false)) {
      const auto end = instant - players_time_ + controls_.time_per_generation;
      const auto left = std::chrono::floor<playback::Duration>(end - now());
      const auto patience =
          controls_.is_paused ? longest_wait : std::clamp(left, 0ms, longest_wait);
      if (const auto key = screen_.next_key(patience)) {
        controls_.press(*key);
        draw();
      } else if (patience == 0ms) {
        return;
      }
    }
  }

 private:
  int picture_rows() const { return std::max(screen_.rows() - 2, 0); }

  void draw() {
    const auto cells_in = [&](int squares) { return ((squares - 1) / controls_.zoom) + 1; };
    draw_picture(controls_.camera.aim(*scene_, cells_in(screen_.columns()),
                                      cells_in(std::max(2 * picture_rows(), 1))));
    const auto put_line = [&](int row, std::string_view text, attr_t look) {
      screen_.put_text(row, 0, fmt::format("{:{}}", text, screen_.columns()), look);
    };
    put_line(picture_rows(), scene_->caption() + " | " + controls_.summary(), A_REVERSE);
    put_line(picture_rows() + 1, key_legend, A_NORMAL);
    screen_.present();
  }

  void draw_picture(Box window) const {
    const auto raster = scene_->view(window);
    const auto board = scene_->board();
    const auto put = scene_->is_shaded() ? &Screen::put_shades : &Screen::put_cells;
    for (int row = 0; row < picture_rows(); ++row) {
      const auto upper = std::int64_t{2} * row / controls_.zoom;
      const auto lower = ((std::int64_t{2} * row) + 1) / controls_.zoom;
      for (int column = 0; column < screen_.columns(); ++column) {
        const auto x = column / controls_.zoom;
        const Box cells{window.corner + Point{.y = upper, .x = x}, 1, lower - upper + 1};
        if (is_empty(overlap(cells, board))) {
          const bool is_border = !is_empty(overlap(with_margin(cells), board));
          screen_.put_text(row, column, is_border ? "/" : " ", A_DIM);
        } else {
          (screen_.*put)(row, column, raster.at(upper, x), raster.at(lower, x));
        }
      }
    }
  }

  Screen& screen_;
  Controls controls_;
  playback::Duration players_time_;
  const Scene* scene_ = nullptr;
};

}  // namespace

bool play(MovingScene& scene, const Controls& controls, std::int64_t generations) {
  const auto play_on = [&](playback::Display<Scene>& display, playback::Clock& clock) {
    playback::Excerpt excerpt{display, playback::Countdown{generations}};
    playback::Player{excerpt, {clock, controls.time_per_generation}}.play(scene);
    return excerpt.is_watched();
  };
  auto screen = Screen::open();
  if (!screen) {
    PlainFrames frames{largest_plain_frame, largest_plain_frame};
    SleepingClock clock;
    return play_on(frames, clock);
  }
  Terminal terminal{*screen, controls};
  const bool has_settled = play_on(terminal, terminal);
  if (terminal.is_watched()) {
    // The picture goes with the screen, and the viewer has not asked for that.
    PlainFrames last_frame{screen->columns(), std::max(screen->rows() - 4, 1)};
    screen.reset();
    last_frame.show(scene);
  }
  return has_settled;
}

}  // namespace displays
