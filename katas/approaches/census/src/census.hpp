#pragma once

#include <map>

#include "generation.hpp"
#include "neighbour_count.hpp"
#include "position.hpp"

namespace census {

// Every position in or beside a generation, paired with its count of live neighbours.
class Census {
 public:
  explicit Census(const Generation& /*generation*/) {}

  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  std::map<Position, NeighbourCount> entries_;
};

}  // namespace census
