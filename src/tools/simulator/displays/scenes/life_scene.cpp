#include "simulator/displays/scenes/life_scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "simulator/plane/limits.hpp"
#include "support/error.hpp"
#include "support/interruption.hpp"

namespace displays {
namespace {

Box box_of(plane::Board board) {
  const auto extent = [](std::int64_t size) { return size == 0 ? plane::unbounded : size; };
  return plane::centred_on({}, extent(board.width), extent(board.height));
}

std::unique_ptr<engines::Engine> engine_at(const plane::Pattern& pattern, engines::Plan plan,
                                           std::int64_t generation) {
  plan.stride = std::max(plan.stride, generation);
  plan.on_progress = [](std::int64_t) { support::throw_if_interrupted(); };
  auto engine = engines::start(pattern, plan);
  engine->advance(generation);
  return engine;
}

}  // namespace

LifeScene::LifeScene(const plane::Pattern& pattern, engines::Plan plan, std::int64_t from)
    : engine_{engine_at(pattern, std::move(plan), from)},
      board_{box_of(pattern.board.value_or(plane::Board{}))},
      generation_{from} {}

playback::Change LifeScene::advance() {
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

// Reading all of a large pattern costs far more than drawing a window on it. So that is done only
// when it looks still, and less and less often if looks deceive.
bool LifeScene::is_worth_comparing() const {
  const auto population = engine_->population();
  return population <= 10'000 ||
         (std::has_single_bit(steady_ticks_) && population <= plane::largest_population);
}

void LifeScene::skip(std::int64_t generations) {
  if (generation_ > std::numeric_limits<std::int64_t>::max() - generations) {
    throw support::Error{"cannot count beyond generation 2^63 - 1"};
  }
  engine_->advance(generations);
  generation_ += generations;
}

std::string LifeScene::caption() const {
  return fmt::format("generation {}, population {}", generation_, engine_->population());
}

Point LifeScene::landmark() const {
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

Raster LifeScene::view(Box window) const {
  Raster raster{window.width, window.height};
  for (const auto [start, length] : engine_->cells_in(window)) {
    std::fill_n(&raster.at(start.y - window.corner.y, start.x - window.corner.x), length, alive);
  }
  return raster;
}

}  // namespace displays
