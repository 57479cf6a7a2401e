#pragma once

#include "bounds.hpp"
#include "population.hpp"
#include "position.hpp"

// Life on a board of a fixed size. Nothing lives beyond the edge.
class Board {
 public:
  explicit Board(Bounds bounds) : bounds_(bounds) {}

  bool is_alive(Position position) const { return living_.contains(position); }

  void bring_to_life(Position position) {
    if (bounds_.contains(position)) {
      living_.add(position);
    }
  }

  void step() { living_ = living_.next().within(bounds_); }

 private:
  Bounds bounds_;
  Population living_;
};
