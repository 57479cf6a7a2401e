#pragma once

#include <set>

#include "model.hpp"

class Board {
 public:
  explicit Board(Bounds bounds) : bounds_{bounds} {}

  void bring_to_life(Position position) { living_.insert(position); }
  const std::set<Position>& living() const { return living_; }

  Board next(const Rules& rules) const {
    const auto& birth = rules.birth;
    const auto& survival = rules.survival;
    Board board{bounds_};
    for (const auto position : bounds_.positions()) {
      const int count = live_neighbours(position);
      if (is_alive(position) ? survival.first <= count && count <= survival.last
                             : birth.first <= count && count <= birth.last) {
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
