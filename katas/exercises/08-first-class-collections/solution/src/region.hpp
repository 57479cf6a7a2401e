#pragma once

#include <compare>
#include <set>

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};

// Some part of the plane, of any shape.
class Region {
 public:
  static Region around(Position centre) {
    Region block;
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        block.add({centre.row + down, centre.column + right});
      }
    }
    block.positions_.erase(centre);
    return block;
  }

  void add(Position position) { positions_.insert(position); }

  Region with(Region other) const {
    other.positions_.insert(begin(), end());
    return other;
  }

  Region outside(const Region& other) const {
    Region rest = *this;
    std::erase_if(rest.positions_, [&](Position position) { return other.contains(position); });
    return rest;
  }

  Region inside(const Region& other) const {
    Region shared = *this;
    std::erase_if(shared.positions_, [&](Position position) { return !other.contains(position); });
    return shared;
  }

  std::set<Position>::const_iterator begin() const { return positions_.begin(); }
  std::set<Position>::const_iterator end() const { return positions_.end(); }

 private:
  bool contains(Position position) const { return positions_.contains(position); }

  std::set<Position> positions_;
};
