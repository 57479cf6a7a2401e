#pragma once

#include <map>

#include "generation.hpp"
#include "neighbourhood.hpp"
#include "neighbours.hpp"
#include "position.hpp"

// Every position that has live neighbours, paired with them. Nowhere else can be alive next.
class Census {
 public:
  explicit Census(const Generation& generation) {
    for (const auto position : generation) {
      record_cell(position);
    }
  }

  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  void record_cell(Position position) {
    for (const auto nearby : Neighbourhood{position}) {
      entries_[nearby].add_one();
    }
  }

  std::map<Position, Neighbours> entries_;
};
