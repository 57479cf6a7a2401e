#pragma once

#include "model.hpp"

struct World {
  void bring_to_life(Position /*position*/) {}
  void tick() {}
  void draw_with(const Pen& /*pen*/) const {}
};
