#pragma once

#include <map>

#include "colour.hpp"
#include "generation.hpp"
#include "neighbourhood.hpp"
#include "neighbours.hpp"
#include "position.hpp"

// Every position that has live neighbours, paired with them. Nowhere else can be alive next.
class Census {
 public:
  explicit Census(const Generation& generation) {
    for (const auto& [position, colour] : generation) {
      record_cell(position, colour);
    }
  }

  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  void record_cell(Position position, Colour colour) {
    for (const auto nearby : Neighbourhood{position}) {
      entries_[nearby].add(colour);
    }
  }

  std::map<Position, Neighbours> entries_;
};
