#pragma once

#include <memory>

#include "simulator/displays/scene.hpp"
#include "simulator/engines/engine.hpp"

namespace displays {

class LifeScene final : public MovingScene {
 public:
  // Begins `from` generations after the pattern.
  LifeScene(const plane::Pattern& pattern, engines::Plan plan, std::int64_t from);

  playback::Change advance() override;
  void skip(std::int64_t generations) override;

  std::int64_t generation() const override { return generation_; }
  std::string caption() const override;
  bool is_shaded() const override { return false; }

  Box board() const override { return board_; }
  Box box() const override { return engine_->box(); }
  Point landmark() const override;
  Raster view(Box window) const override;

 private:
  bool is_worth_comparing() const;

  std::unique_ptr<engines::Engine> engine_;
  Box board_;
  std::int64_t generation_;
  std::uint64_t steady_ticks_ = 0;  // In a row that have left the population and the box alone.
};

}  // namespace displays
