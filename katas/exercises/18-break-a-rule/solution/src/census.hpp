#pragma once

#include <map>

#include "generation.hpp"
#include "neighbourhood.hpp"
#include "position.hpp"

// Every position that has live neighbours, paired with how many.
class Census {
 public:
  explicit Census(const Generation& generation) {
    for (const auto position : generation) {
      // calisthenics: allow one-indent: both loops make one list, every neighbour of every cell
      for (const auto neighbour : Neighbourhood{position}) {
        ++counts_[neighbour];
      }
    }
  }

  auto begin() const { return counts_.begin(); }
  auto end() const { return counts_.end(); }

 private:
  std::map<Position, int> counts_;
};
