#pragma once

#include <set>

#include "values.hpp"

struct World {
  void add(Position /*position*/) {}
  static std::set<Position> living() { return {}; }
};

inline World tick(const World& /*world*/) {
  return {};
}
