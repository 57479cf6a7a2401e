#pragma once

#include <set>

#include "values.hpp"

class World {
 public:
  void add(Position position) { living_.insert(position); }

  Cell at(Position position) const { return living_.contains(position) ? Cell::alive : Cell::dead; }

  NeighbourCount live_neighbours(Position position) const {
    NeighbourCount count;
    for (const auto neighbour : position.neighbours()) {
      count.include(at(neighbour));
    }
    return count;
  }

  const std::set<Position>& living() const { return living_; }

 private:
  std::set<Position> living_;
};

inline World tick(const World& world) {
  World next;
  // Whatever lives next has live neighbours now, so it is itself the neighbour of a live cell.
  for (const auto position : world.living()) {
    for (const auto candidate : position.neighbours()) {
      if (lives_next(world.at(candidate), world.live_neighbours(candidate))) {
        next.add(candidate);
      }
    }
  }
  return next;
}
