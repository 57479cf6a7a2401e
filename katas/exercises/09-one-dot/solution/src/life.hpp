#pragma once

#include <set>

#include "model.hpp"

class Board {
 public:
  explicit Board(Bounds bounds) : bounds_{bounds} {}

  void bring_to_life(Position position) { living_.insert(position); }
  const std::set<Position>& living() const { return living_; }

  Board next(const Rules& rules) const {
    Board board{bounds_};
    for (const auto position : bounds_.positions()) {
      if (rules.lives_next(is_alive(position), live_neighbours(position))) {
        board.bring_to_life(position);
      }
    }
    return board;
  }

 private:
  bool is_alive(Position position) const { return living_.contains(position); }

  int live_neighbours(Position position) const {
    int count = 0;
    for (const auto neighbour : position.neighbours()) {
      count += is_alive(neighbour) ? 1 : 0;
    }
    return count;
  }

  Bounds bounds_;
  std::set<Position> living_;
};
