#pragma once

#include <utility>

#include "simulator/displays/scene.hpp"
#include "simulator/lenia/world.hpp"

namespace displays {

class LeniaScene final : public MovingScene {
 public:
  explicit LeniaScene(lenia::World world) : world_{std::move(world)} {}

  playback::Change advance() override;
  void skip(std::int64_t steps) override;

  std::int64_t generation() const override { return step_; }
  double mass() const { return world_.mass(); }
  std::string caption() const override;
  bool is_shaded() const override { return true; }

  Box board() const override { return {{}, world_.size(), world_.size()}; }
  Box box() const override;
  Point landmark() const override;
  Raster view(Box window) const override;

 private:
  Shade shade_at(std::int64_t y, std::int64_t x) const;

  lenia::World world_;
  std::int64_t step_ = 0;
};

}  // namespace displays
