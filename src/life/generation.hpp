#pragma once

#include <algorithm>
#include <initializer_list>
#include <ranges>
#include <vector>

#include "life/cell.hpp"
#include "life/position.hpp"

namespace life {

// The whole plane at one moment, as the positions of its live cells.
class Generation {
 public:
  Generation() = default;
  Generation(std::initializer_list<Position> living) : Generation(std::views::all(living)) {}
  explicit Generation(std::ranges::common_range auto living)
      : living_(living.begin(), living.end()) {
    std::ranges::sort(living_);
    const auto duplicates = std::ranges::unique(living_);
    living_.erase(duplicates.begin(), duplicates.end());
  }

  Cell at(Position position) const {
    return std::ranges::binary_search(living_, position) ? Cell::alive() : Cell::dead();
  }

  auto begin() const { return living_.begin(); }
  auto end() const { return living_.end(); }

  bool operator==(const Generation&) const = default;

 private:
  std::vector<Position> living_;
};

}  // namespace life
