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

inline NeighbourCount operator""_neighbours(unsigned long long count) {
  return NeighbourCount{static_cast<int>(count)};
}

}  // namespace life
