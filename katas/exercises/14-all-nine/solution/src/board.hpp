#pragma once

#include <algorithm>
#include <map>
#include <utility>

#include "cell.hpp"
#include "fate.hpp"
#include "neighbour_count.hpp"
#include "neighbourhood.hpp"
#include "position.hpp"

// Every square has an entry, dead or alive. A position without one is off the board.
class Board {
 public:
  explicit Board(std::map<Position, Cell> squares) : squares_(std::move(squares)) {}

  bool is_alive(Position position) const {
    return squares_.contains(position) && squares_.at(position) == Cell::alive;
  }

  Board next() const {
    auto squares = squares_;
    for (auto& [position, cell] : squares) {
      cell = fate_of(cell, count_around(position));
    }
    return Board{std::move(squares)};
  }

 private:
  NeighbourCount count_around(Position centre) const {
    const auto is_occupied = [this](Position position) { return is_alive(position); };
    return NeighbourCount{std::ranges::count_if(Neighbourhood{centre}, is_occupied)};
  }

  std::map<Position, Cell> squares_;
};
