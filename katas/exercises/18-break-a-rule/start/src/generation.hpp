#pragma once

#include <set>

#include "position.hpp"

class Generation {
 public:
  void add(Position position) { living_.insert(position); }

  const std::set<Position>& get_cells() const { return living_; }

 private:
  std::set<Position> living_;
};
