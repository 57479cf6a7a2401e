#pragma once

#include <set>

#include "position.hpp"

// The live cells at one moment.
class Generation {
 public:
  void add(Position position) { living_.insert(position); }

  bool is_alive(Position position) const { return living_.contains(position); }

  auto begin() const { return living_.begin(); }
  auto end() const { return living_.end(); }

 private:
  std::set<Position> living_;
};
