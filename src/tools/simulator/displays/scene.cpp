#include "simulator/displays/scene.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "simulator/lenia/tick.hpp"
#include "simulator/plane/limits.hpp"
#include "support/error.hpp"
#include "support/interruption.hpp"

namespace displays {
namespace {

class LifeScene final : public MovingScene {
 public:
  LifeScene(const plane::Pattern& pattern, const engines::Plan& plan)
      : engine_{engines::start(pattern, plan)},
        board_{box_of(pattern.board.value_or(plane::Board{}))} {}

  playback::Change advance() override {
    const auto population = engine_->population();
    const auto outline = box();
    const bool compares = is_worth_comparing();
    const auto cells = compares ? engine_->cells_in(outline) : plane::Runs{};
    skip(1);
    const bool is_steady = engine_->population() == population && box() == outline;
    steady_ticks_ = is_steady ? steady_ticks_ + 1 : 0;
    if (is_steady && compares && cells == engine_->cells_in(outline)) {
      --generation_;
      return playback::Change::none;
    }
    return playback::Change::some;
  }

  void skip(std::int64_t generations) override {
    if (generation_ > INT64_MAX - generations) {
      throw support::Error{"cannot count beyond generation 2^63 - 1"};
    }
    engine_->advance(generations);
    generation_ += generations;
  }

  std::int64_t generation() const override { return generation_; }

  std::string caption() const override {
    return fmt::format("generation {}, population {}", generation_, engine_->population());
  }

  bool is_shaded() const override { return false; }

  Box board() const override { return board_; }
  Box box() const override { return engine_->box(); }

  Point landmark() const override {
    // The top row has a live cell, but it may have millions, so the row is read a part at a time.
    const auto whole = box();
    Box part{whole.corner, 1, 1};
    auto runs = engine_->cells_in(part);
    while (runs.empty() && part.width < whole.width) {
      part.width += std::min(part.width, whole.width - part.width);
      runs = engine_->cells_in(part);
    }
    return runs.at(0).start;
  }

  Raster view(Box window) const override {
    Raster raster{window.width, window.height};
    for (const auto [start, length] : engine_->cells_in(window)) {
      std::fill_n(&raster.at(start.y - window.corner.y, start.x - window.corner.x), length, alive);
    }
    return raster;
  }

 private:
  // Reading all of a large pattern costs far more than drawing a window on it. So that is done only
  // when it looks still, and less and less often if looks deceive.
  bool is_worth_comparing() const {
    const auto population = engine_->population();
    return population <= 10'000 ||
           (std::has_single_bit(steady_ticks_) && population <= plane::largest_population);
  }

  std::unique_ptr<engines::Engine> engine_;
  Box board_;
  std::int64_t generation_ = 0;
  std::uint64_t steady_ticks_ = 0;  // In a row that have left the population and the box alone.
};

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

std::unique_ptr<MovingScene> life_scene(const plane::Pattern& pattern, engines::Plan plan,
                                        std::int64_t from) {
  plan.stride = std::max(plan.stride, from);
  plan.on_progress = [](std::int64_t) { support::throw_if_interrupted(); };
  auto scene = std::make_unique<LifeScene>(pattern, plan);
  scene->skip(from);
  return scene;
}

std::unique_ptr<MovingScene> lenia_scene(lenia::World world, std::int64_t from) {
  auto scene = std::make_unique<LeniaScene>(std::move(world));
  scene->skip(from);
  return scene;
}

}  // namespace displays
