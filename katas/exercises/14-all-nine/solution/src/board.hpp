#pragma once

#include <algorithm>
#include <map>

#include "area.hpp"
#include "cell.hpp"
#include "fate.hpp"
#include "neighbour_count.hpp"
#include "neighbourhood.hpp"
#include "position.hpp"

// Life on a board of a fixed size. Nothing lives beyond the edge.
// Every square has an entry, dead or alive. A position without one is off the board.
class Board {
 public:
  explicit Board(const Area& area) {
    for (const auto position : area) {
      squares_.emplace(position, Cell::dead);
    }
  }

  bool is_alive(Position position) const {
    return squares_.contains(position) && squares_.at(position) == Cell::alive;
  }

  void bring_to_life(Position position) { squares_.at(position) = Cell::alive; }

  Board next() const {
    Board board = *this;
    for (auto& [position, cell] : board.squares_) {
      cell = fate_of(cell, count_around(position));
    }
    return board;
  }

 private:
  NeighbourCount count_around(Position centre) const {
    const auto is_occupied = [this](Position position) { return is_alive(position); };
    return NeighbourCount{std::ranges::count_if(Neighbourhood{centre}, is_occupied)};
  }

  std::map<Position, Cell> squares_;
};
