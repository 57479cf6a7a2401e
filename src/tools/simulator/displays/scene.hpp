#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "simulator/engines/engine.hpp"
#include "simulator/lenia/world.hpp"
#include "simulator/plane/boxes.hpp"
#include "simulator/playback/game.hpp"

namespace displays {

using Shade = std::uint8_t;
constexpr Shade dead = 0;
constexpr Shade alive = 255;

// The nearest of `count` steps from dead, which is 0, to alive.
inline std::size_t step_of(Shade shade, std::size_t count) {
  return ((shade * (count - 1)) + (alive / 2)) / alive;
}

// The fuller a cell, the more ink.
inline char ink_for(Shade shade) {
  constexpr std::string_view inks = " .:-=+*#%@";
  return inks[step_of(shade, inks.size())];
}

// A rectangle of cells, all dead at first.
class Raster {
 public:
  Raster(std::int64_t width, std::int64_t height)
      : width_{width}, shades_(static_cast<std::size_t>(width * height), dead) {}

  Shade at(std::int64_t y, std::int64_t x) const { return shades_[index_of(y, x)]; }
  Shade& at(std::int64_t y, std::int64_t x) { return shades_[index_of(y, x)]; }

  bool is_blank() const {
    return std::ranges::all_of(shades_, [](Shade shade) { return shade == dead; });
  }

 private:
  std::size_t index_of(std::int64_t y, std::int64_t x) const {
    return static_cast<std::size_t>((y * width_) + x);
  }

  std::int64_t width_;
  std::vector<Shade> shades_;
};

using plane::Box;
using plane::Point;

// One moment of a game, as a display sees it. A display asks only for what it will draw.
class Scene {
 public:
  virtual ~Scene() = default;

  virtual std::int64_t generation() const = 0;
  // Such as "generation 4, population 5".
  virtual std::string caption() const = 0;
  // Whether cells take shades between dead and alive.
  virtual bool is_shaded() const = 0;

  // Where cells can be, and the smallest box around where they are.
  virtual Box board() const = 0;
  virtual Box box() const = 0;
  // Some live cell. The box must not be empty.
  virtual Point landmark() const = 0;
  virtual Raster view(Box window) const = 0;
};

// A game that is its own picture. A tick that changes nothing is not counted.
class MovingScene : public Scene, public playback::Game<Scene> {
 public:
  void show_on(playback::Display<Scene>& display) const final { display.show(*this); }

  // Moves on without looking for a change.
  virtual void skip(std::int64_t generations) = 0;
};

// Each begins `from` ticks after what it is given.
std::unique_ptr<MovingScene> life_scene(const plane::Pattern& pattern, engines::Plan plan,
                                        std::int64_t from);
std::unique_ptr<MovingScene> lenia_scene(lenia::World world, std::int64_t from);

}  // namespace displays
