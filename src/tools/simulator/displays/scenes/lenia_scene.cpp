#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "simulator/displays/scenes/scenes.hpp"
#include "simulator/lenia/tick.hpp"

namespace displays {
namespace {

class LeniaScene final : public MovingScene {
 public:
  explicit LeniaScene(lenia::World world) : world_{std::move(world)} {}

  playback::Change advance() override {
    auto next = lenia::tick(world_);
    if (next.cells() == world_.cells()) {
      return playback::Change::none;
    }
    world_ = std::move(next);
    ++step_;
    return playback::Change::some;
  }

  void skip(std::int64_t steps) override {
    for (; steps > 0; --steps, ++step_) {
      world_ = lenia::tick(world_);
    }
  }

  std::int64_t generation() const override { return step_; }

  std::string caption() const override {
    return fmt::format("step {}, mass {:.2f}", step_, world_.mass());
  }

  bool is_shaded() const override { return true; }

  Box board() const override { return {{}, world_.size(), world_.size()}; }

  Box box() const override {
    return box_around_those(board(), [&](auto y, auto x) { return shade_at(y, x) != dead; });
  }

  Point landmark() const override {
    const auto values = world_.values();
    const auto fullest = std::ranges::max_element(values) - values.begin();
    return {.y = fullest / world_.size(), .x = fullest % world_.size()};
  }

  Raster view(Box window) const override {
    Raster raster{window.width, window.height};
    const auto [corner, width, height] = plane::overlap(window, board());
    for (auto y = corner.y; y < corner.y + height; ++y) {
      for (auto x = corner.x; x < corner.x + width; ++x) {
        raster.at(y - window.corner.y, x - window.corner.x) = shade_at(y, x);
      }
    }
    return raster;
  }

 private:
  Shade shade_at(std::int64_t y, std::int64_t x) const {
    const auto value = world_.cells().at(static_cast<int>(y), static_cast<int>(x));
    return static_cast<Shade>(value * alive);
  }

  lenia::World world_;
  std::int64_t step_ = 0;
};

}  // namespace

std::unique_ptr<MovingScene> lenia_scene(lenia::World world, std::int64_t from) {
  auto scene = std::make_unique<LeniaScene>(std::move(world));
  scene->skip(from);
  return scene;
}

}  // namespace displays
