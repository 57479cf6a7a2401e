#pragma once

#include "torus.hpp"

enum { dead, alive };

inline Torus tick(const Torus& cells) {
  return cells.filled_by([](Position /*position*/) { return dead; });
}
