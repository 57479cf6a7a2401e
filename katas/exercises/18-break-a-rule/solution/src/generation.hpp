#pragma once

#include <ranges>
#include <set>

#include "position.hpp"

class Generation {
 public:
  Generation() = default;
  explicit Generation(std::ranges::common_range auto living)
      : living_(living.begin(), living.end()) {}

  void add(Position position) { living_.insert(position); }

  bool is_alive(Position position) const { return living_.contains(position); }

  auto begin() const { return living_.begin(); }
  auto end() const { return living_.end(); }

 private:
  std::set<Position> living_;
};
