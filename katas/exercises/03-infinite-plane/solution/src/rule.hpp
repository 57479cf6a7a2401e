#pragma once

#include <set>
#include <stdexcept>
#include <utility>

#include "cell.hpp"

class Rule {
 public:
  static Rule conway() { return Rule({3}, {2, 3}); }

  Rule(std::set<int> birth, std::set<int> survival)
      : birth_{std::move(birth)}, survival_{std::move(survival)} {
    if (birth_.contains(0)) {
      throw std::invalid_argument{"birth with no neighbours would fill the plane"};
    }
  }

  Cell next(Cell cell, int live_neighbours) const {
    const auto& counts = cell.is_alive() ? survival_ : birth_;
    return counts.contains(live_neighbours) ? Cell::alive() : Cell::dead();
  }

  bool operator==(const Rule&) const = default;

 private:
  std::set<int> birth_;
  std::set<int> survival_;
};
