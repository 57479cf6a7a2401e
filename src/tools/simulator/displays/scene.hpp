#pragma once

#include <cstdint>
#include <string>

#include "simulator/displays/raster.hpp"
#include "simulator/plane/boxes.hpp"
#include "simulator/playback/game.hpp"

namespace displays {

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

}  // namespace displays
