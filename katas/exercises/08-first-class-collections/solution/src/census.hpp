#pragma once

#include <algorithm>
#include <initializer_list>
#include <map>
#include <vector>

#include "region.hpp"

// The numbers of live neighbours at which something happens.
class Condition {
 public:
  Condition(std::initializer_list<int> counts) : counts_{counts} {}

  bool is_met_by(int neighbours) const { return std::ranges::count(counts_, neighbours) > 0; }

 private:
  std::vector<int> counts_;
};

// How many live neighbours each position has, for those that have any.
class Census {
 public:
  explicit Census(const Region& living) {
    for (const auto position : living) {
      for (const auto neighbour : Region::around(position)) {
        ++counts_[neighbour];
      }
    }
  }

  Region where(const Condition& condition) const {
    Region found;
    for (const auto& [position, neighbours] : counts_) {
      if (condition.is_met_by(neighbours)) {
        found.add(position);
      }
    }
    return found;
  }

 private:
  std::map<Position, int> counts_;
};
