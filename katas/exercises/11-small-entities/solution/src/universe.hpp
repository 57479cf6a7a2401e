#pragma once

#include <utility>
#include <vector>

#include "rectangle.hpp"

// An endless plane, stored as a rectangle that grows whenever life needs more room.
class Universe {
 public:
  void add(Position position) {
    if (!extent_.contains(position)) {
      grow_to(extent_.including(position));
    }
    cells_[extent_.index_of(position)] = true;
  }

  bool is_alive(Position position) const {
    return extent_.contains(position) && cells_[extent_.index_of(position)];
  }

  Rectangle extent() const { return extent_; }

  std::vector<Position> living_in(Rectangle part) const {
    auto found = part.positions();
    std::erase_if(found, [&](Position position) { return !is_alive(position); });
    return found;
  }

 private:
  void grow_to(Rectangle larger) {
    std::vector<bool> cells;
    for (const auto position : larger.positions()) {
      cells.push_back(is_alive(position));
    }
    cells_ = std::move(cells);
    extent_ = larger;
  }

  Rectangle extent_;
  std::vector<bool> cells_;
};
