#pragma once

#include <compare>

namespace life {

// How many of a cell's eight neighbours are alive.
class NeighbourCount {
 public:
  explicit NeighbourCount(int count) : count_(count) {}

  auto operator<=>(const NeighbourCount&) const = default;

 private:
  int count_;
};

}  // namespace life
