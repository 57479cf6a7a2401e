#pragma once

#include <unordered_map>

#include "life/generation.hpp"
#include "life/neighbour_count.hpp"
#include "life/neighbourhood.hpp"
#include "life/position.hpp"

namespace life {

// Every position that could be alive next, paired with its count of live neighbours.
class Census {
 public:
  explicit Census(const Generation& generation);

  auto begin() const { return counts_.begin(); }
  auto end() const { return counts_.end(); }

  bool operator==(const Census&) const = default;

 private:
  std::unordered_map<Position, NeighbourCount> counts_;
};

}  // namespace life
