#include "simulator/displays/images/shot.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace displays {
namespace {

constexpr std::int64_t longest_side = 4096;
constexpr std::int64_t comfortable_side = 800;
constexpr std::int64_t comfortable_cell = 12;

std::int64_t most_pixels(Format format) {
  return format == Format::gif ? 500'000'000 : 20'000'000;
}

bool fits(const Shot& shot, std::int64_t cell, std::int64_t side) {
  const auto [corner, width, height] = shot.window;
  return std::max(width, height) <= side / cell &&
         width * height * cell * cell * shot.frames <= most_pixels(shot.format);
}

void refuse_if_too_large(const Shot& shot) {
  const auto cell = shot.cell_pixels.value_or(1);
  if (!fits(shot, cell, longest_side)) {
    throw support::Error{
        "too much to draw in {}: {} by {} cells or more. A frame is at most {} pixels a side, and "
        "all frames together at most {} million pixels. Choose a part with --window {},{},80,60, "
        "or fewer frames with --every{}",
        support::counted(static_cast<std::size_t>(shot.frames), "frame"),
        shot.window.width,
        shot.window.height,
        longest_side,
        most_pixels(shot.format) / 1'000'000,
        shot.window.corner.x,
        shot.window.corner.y,
        cell > 1 ? ", or a smaller --cell-size" : ""};
  }
}

}  // namespace

std::int64_t pixels_per_cell(const Shot& shot) {
  refuse_if_too_large(shot);
  auto cell = comfortable_cell;
  while (cell > 1 && !fits(shot, cell, comfortable_side)) {
    --cell;
  }
  return shot.cell_pixels.value_or(cell);
}

Box window_for(MovingScene& scene, Shot shot) {
  if (const auto board = scene.board(); std::max(board.width, board.height) <= comfortable_side) {
    return board;
  }
  for (std::int64_t frame = 0; frame < shot.frames; ++frame) {
    scene.skip(frame == 0 ? 0 : shot.every);
    shot.window = around_both(shot.window, scene.box());
    refuse_if_too_large(shot);
  }
  return overlap(with_margin(shot.window), scene.board());
}

}  // namespace displays
