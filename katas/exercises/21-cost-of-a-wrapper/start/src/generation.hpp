#pragma once

#include <set>

#include "neighbourhood.hpp"
#include "position.hpp"
#include "rule.hpp"

class Generation {
 public:
  Cell at(Position position) const { return living_.contains(position) ? Cell::alive : Cell::dead; }

  Generation with(Position position) const {
    auto more = *this;
    more.living_.insert(position);
    return more;
  }

  Generation next(const Rule& rule) const {
    Generation next;
    for (const auto& position : living_) {
      next = lives_next(position, rule) ? next.with(position) : next;
      for (const auto& neighbour : Neighbourhood{position}) {
        next = lives_next(neighbour, rule) ? next.with(neighbour) : next;
      }
    }
    return next;
  }

 private:
  bool lives_next(Position position, const Rule& rule) const {
    int count = 0;
    for (const auto& neighbour : Neighbourhood{position}) {
      count += living_.contains(neighbour) ? 1 : 0;
    }
    return rule.next(at(position), static_cast<Neighbours>(count)) == Cell::alive;
  }

  std::set<Position> living_;
};
