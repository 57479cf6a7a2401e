#pragma once

#include <initializer_list>
#include <set>

#include "life/neighbour_count.hpp"

namespace life {

class Birth {
 public:
  Birth(std::initializer_list<NeighbourCount> counts) : counts_(counts) {}

  bool happens_at(NeighbourCount count) const { return counts_.contains(count); }

 private:
  std::set<NeighbourCount> counts_;
};

}  // namespace life
