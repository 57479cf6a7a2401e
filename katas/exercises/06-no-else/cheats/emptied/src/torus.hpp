#pragma once

#include "geometry.hpp"

struct Torus {
  int height;
  int width;

  static Cells tick(const Cells& /*living*/) { return {}; }
};
