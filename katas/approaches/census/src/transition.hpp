#pragma once

#include <initializer_list>
#include <set>

#include "neighbour_count.hpp"

namespace census {

// One way for a cell to be alive next, as the neighbour counts at which it happens.
template <typename Origin>
class Transition {
 public:
  Transition(std::initializer_list<NeighbourCount> counts) : counts_(counts) {}
  explicit Transition(const std::set<NeighbourCount>& counts) : counts_(counts) {}

  bool happens_at(NeighbourCount count) const { return counts_.contains(count); }

  bool operator==(const Transition&) const = default;

 private:
  std::set<NeighbourCount> counts_;
};

using Birth = Transition<struct FromDead>;
using Survival = Transition<struct FromAlive>;

}  // namespace census
