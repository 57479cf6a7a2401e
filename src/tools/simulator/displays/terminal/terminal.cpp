#include "simulator/displays/terminal/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <functional>
#include <map>
#include <thread>
#include <utility>

#include "simulator/displays/terminal/screen.hpp"
#include "simulator/playback/excerpt.hpp"
#include "simulator/playback/player.hpp"
#include "support/error.hpp"

namespace displays {
namespace {

using namespace std::chrono_literals;
using playback::Duration;

// A signal that comes just before a wait does not cut it short.
constexpr auto longest_wait = 100ms;
constexpr std::int64_t largest_plain_frame = 256;
constexpr std::array paces{0ms, 10ms, 20ms, 50ms, 100ms, 200ms, 500ms, 1000ms, 2000ms, 5000ms};

Duration faster_than(Duration time) {
  return time == 0ms ? time : *std::prev(std::ranges::lower_bound(paces, time));
}

Duration slower_than(Duration time) {
  return time >= paces.back() ? time : *std::ranges::upper_bound(paces, time);
}

// Prints one generation after another as text, for as long as anything reads standard output.
class PlainFrames final : public playback::Display<Scene>, public playback::Clock {
 public:
  // A frame holds the board if that fits, or else as much of the pattern as does.
  PlainFrames(std::int64_t most_columns, std::int64_t most_rows)
      : most_columns_{most_columns}, most_rows_{most_rows} {
    std::signal(SIGPIPE, SIG_IGN);
  }

  void show(const Scene& scene) override {
    const auto whole =
        fits_in(scene.board(), most_columns_, most_rows_) ? scene.board() : scene.box();
    const auto window = overlap(whole, camera_.aim(scene, most_columns_, most_rows_));
    const auto remark =
        fits_in(whole, most_columns_, most_rows_)
            ? ""
            : fmt::format("; only the part from x {}, y {}", window.corner.x, window.corner.y);
    is_read_ = print(fmt::format("! {}{}\n{}\n", scene.caption(), remark, rows_of(scene, window)));
  }

  bool is_watched() const override { return is_read_; }

  playback::Instant now() const override { return std::chrono::steady_clock::now(); }
  void wait_until(playback::Instant instant) override { std::this_thread::sleep_until(instant); }

 private:
  static std::string rows_of(const Scene& scene, Box window) {
    const auto raster = scene.view(window);
    const auto letter_for = [](Shade shade) { return shade == dead ? '.' : 'O'; };
    const auto character_for = scene.is_shaded() ? ink_for : +letter_for;
    std::string rows;
    for (std::int64_t y = 0; y < window.height; ++y) {
      for (std::int64_t x = 0; x < window.width; ++x) {
        rows += character_for(raster.at(y, x));
      }
      rows += '\n';
    }
    return rows;
  }

  // False if the reader has gone. A stream would not tell that from a full disk.
  static bool print(std::string_view text) {
    while (!text.empty()) {
      const auto written = write(STDOUT_FILENO, text.data(), text.size());
      if (written < 0 && errno == EPIPE) {
        return false;
      }
      if (written < 0) {
        throw support::Error{"cannot write to standard output: {}", std::strerror(errno)};
      }
      text.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
  }

  std::int64_t most_columns_;
  std::int64_t most_rows_;
  Camera camera_;
  bool is_read_ = true;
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

void Controls::press(char key) {
  const std::map<char, std::function<void()>> actions{
      {'q', [&] { wants_to_quit = true; }},
      {' ', [&] { is_paused = !is_paused; }},
      {'n', [&] { is_paused = wants_step = true; }},
      {'+', [&] { time_per_generation = faster_than(time_per_generation); }},
      {'=', [&] { press('+'); }},
      {'-', [&] { time_per_generation = slower_than(time_per_generation); }},
      {'h', [&] { camera.pan(0, -1); }},
      {'j', [&] { camera.pan(1, 0); }},
      {'k', [&] { camera.pan(-1, 0); }},
      {'l', [&] { camera.pan(0, 1); }},
      {'f', [&] { camera.toggle_following(); }},
      {'z', [&] { zoom = zoom == 1 ? 4 : zoom / 2; }}};
  if (actions.contains(key)) {
    actions.at(key)();
  }
}

std::string Controls::summary() const {
  return fmt::format("{} | {} ms | {}", is_paused ? "paused" : "playing",
                     time_per_generation.count(), camera.is_following() ? "following" : "fixed");
}

bool play(MovingScene& scene, const Controls& controls, std::int64_t generations) {
  const auto play_on = [&](playback::Display<Scene>& display, playback::Clock& clock) {
    playback::Excerpt excerpt{display, playback::Countdown{generations}};
    playback::Player{excerpt, {clock, controls.time_per_generation}}.play(scene);
    return excerpt.is_watched();
  };
  auto screen = Screen::open();
  if (!screen) {
    PlainFrames frames{largest_plain_frame, largest_plain_frame};
    return play_on(frames, frames);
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
