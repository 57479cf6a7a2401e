#pragma once

#include <set>

#include "model.hpp"

struct Board {
  Bounds bounds;

  void bring_to_life(Position /*position*/) {}
  static std::set<Position> living() { return {}; }
  Board next(const Rules& /*rules*/) const { return *this; }
};
