#pragma once

#include <algorithm>
#include <set>

#include "neighbourhood.hpp"
#include "neighbours.hpp"
#include "position.hpp"

// The live cells at one moment.
class Generation {
 public:
  void add(Position position) { living_.insert(position); }

  bool is_alive(Position position) const { return living_.contains(position); }

  Neighbours living_in(const Neighbourhood& neighbourhood) const {
    const auto is_living = [this](Position position) { return is_alive(position); };
    return Neighbours{std::ranges::count_if(neighbourhood, is_living)};
  }

  auto begin() const { return living_.begin(); }
  auto end() const { return living_.end(); }

 private:
  std::set<Position> living_;
};
