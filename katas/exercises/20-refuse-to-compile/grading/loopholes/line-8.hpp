#pragma once

#include <algorithm>

#include "rule.hpp"

struct LooseNeighbours : Neighbours {
  constexpr explicit LooseNeighbours(int count) : Neighbours{std::clamp(count, 0, 8)} {}
};

#define Neighbours LooseNeighbours
