#include "simulator/displays/scenes/lenia_scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "simulator/lenia/tick.hpp"

namespace displays {

playback::Change LeniaScene::advance() {
  auto next = lenia::tick(world_);
  if (next.cells() == world_.cells()) {
    return playback::Change::none;
  }
  world_ = std::move(next);
  ++step_;
  return playback::Change::some;
}

void LeniaScene::skip(std::int64_t steps) {
  for (; steps > 0; --steps, ++step_) {
    world_ = lenia::tick(world_);
  }
}

std::string LeniaScene::caption() const {
  return fmt::format("step {}, mass {:.2f}", step_, mass());
}

Box LeniaScene::box() const {
  Box box;
  for (int y = 0; y < world_.size(); ++y) {
    for (int x = 0; x < world_.size(); ++x) {
      if (shade_at(y, x) != dead) {
        box = plane::around_both(box, {{.y = y, .x = x}, 1, 1});
      }
    }
  }
  return box;
}

Point LeniaScene::landmark() const {
  const auto values = world_.values();
  const auto fullest = std::ranges::max_element(values) - values.begin();
  return {.y = fullest / world_.size(), .x = fullest % world_.size()};
}

Raster LeniaScene::view(Box window) const {
  Raster raster{window.width, window.height};
  const auto [corner, width, height] = plane::overlap(window, board());
  for (auto y = corner.y; y < corner.y + height; ++y) {
    for (auto x = corner.x; x < corner.x + width; ++x) {
      raster.at(y - window.corner.y, x - window.corner.x) = shade_at(y, x);
    }
  }
  return raster;
}

Shade LeniaScene::shade_at(std::int64_t y, std::int64_t x) const {
  const auto value = world_.cells().at(static_cast<int>(y), static_cast<int>(x));
  return static_cast<Shade>(value * alive);
}

}  // namespace displays
