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

  // No caller can see `next` until it is returned, so it is safe to change it in place.
  Generation next(const Rule& rule) const {
    Generation next;
    for (const auto& position : living_) {
      add_if_it_lives(position, rule, next);
      for (const auto& neighbour : Neighbourhood{position}) {
        add_if_it_lives(neighbour, rule, next);
      }
    }
    return next;
  }

 private:
  void add_if_it_lives(Position position, const Rule& rule, Generation& next) const {
    if (lives_next(position, rule)) {
      next.living_.insert(position);
    }
  }

  bool lives_next(Position position, const Rule& rule) const {
    int count = 0;
    for (const auto& neighbour : Neighbourhood{position}) {
      count += living_.contains(neighbour) ? 1 : 0;
    }
    return rule.next(at(position), static_cast<Neighbours>(count)) == Cell::alive;
  }

  std::set<Position> living_;
};
