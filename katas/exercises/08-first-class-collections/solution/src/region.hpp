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
    Region neighbours;
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        if (down != 0 || right != 0) {
          neighbours.add({centre.row + down, centre.column + right});
        }
      }
    }
    return neighbours;
  }

  void add(Position position) { positions_.insert(position); }

  Region with(Region other) const {
    for (const auto position : *this) {
      other.add(position);
    }
    return other;
  }

  Region inside(const Region& other) const {
    return filtered([&](Position position) { return other.contains(position); });
  }

  Region outside(const Region& other) const {
    return filtered([&](Position position) { return !other.contains(position); });
  }

  std::set<Position>::const_iterator begin() const { return positions_.begin(); }
  std::set<Position>::const_iterator end() const { return positions_.end(); }

 private:
  bool contains(Position position) const { return positions_.contains(position); }

  template <typename Predicate>
  Region filtered(Predicate is_wanted) const {
    Region found;
    for (const auto position : *this) {
      if (is_wanted(position)) {
        found.add(position);
      }
    }
    return found;
  }

  std::set<Position> positions_;
};
