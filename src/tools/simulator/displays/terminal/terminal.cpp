#include "simulator/displays/terminal/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace displays {
namespace {

using namespace std::chrono_literals;

// A signal that comes just before a wait does not cut it short.
constexpr auto longest_wait = 100ms;

}  // namespace

void Terminal::show(const Scene& scene) {
  if (scene_ == nullptr) {
    const auto subject = scene.board().width == plane::unbounded ? scene.box() : scene.board();
    controls_.zoom = fits_in(subject, screen_.columns() / 2, picture_rows()) ? 2 : 1;
  }
  scene_ = &scene;
  draw();
}

void Terminal::wait_until(playback::Instant instant) {
  while (!controls_.wants_to_quit && !std::exchange(controls_.wants_step, false)) {
    const auto end = instant - players_time_ + controls_.time_per_generation;
    const auto left = std::chrono::floor<playback::Duration>(end - now());
    const auto patience = controls_.is_paused ? longest_wait : std::clamp(left, 0ms, longest_wait);
    if (const auto key = screen_.next_key(patience)) {
      controls_.press(*key);
      draw();
    } else if (patience == 0ms) {
      return;
    }
  }
}

int Terminal::picture_rows() const {
  return std::max(screen_.rows() - 2, 0);
}

void Terminal::draw() {
  const auto cells_in = [&](int squares) { return ((squares - 1) / controls_.zoom) + 1; };
  draw_picture(controls_.camera.aim(*scene_, cells_in(screen_.columns()),
                                    cells_in(std::max(2 * picture_rows(), 1))));
  const auto put_line = [&](int row, std::string_view text, Screen::Look look) {
    screen_.put_text(row, 0, fmt::format("{:{}}", text, screen_.columns()), look);
  };
  put_line(picture_rows(), scene_->caption() + " | " + controls_.summary(), Screen::Look::inverse);
  put_line(picture_rows() + 1, key_legend, Screen::Look::plain);
  screen_.present();
}

void Terminal::draw_picture(Box window) const {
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
        screen_.put_text(row, column, is_border ? "/" : " ", Screen::Look::faint);
      } else {
        (screen_.*put)(row, column, raster.at(upper, x), raster.at(lower, x));
      }
    }
  }
}

}  // namespace displays
