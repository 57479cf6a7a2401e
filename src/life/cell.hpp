#pragma once

#include "life/neighbour_count.hpp"
#include "life/rule.hpp"
#include "life/transition.hpp"

namespace life {

// Alive or dead. A cell does not change: it answers with the cell that comes after it.
class Cell {
 public:
  static constexpr Cell alive() { return Cell{State::alive}; }
  static constexpr Cell dead() { return Cell{State::dead}; }

  constexpr bool is_alive() const { return *this == alive(); }

  Cell next(NeighbourCount neighbours, const Rule& rule) const {
    const bool lives =
        is_alive() ? rule.allows_survival(neighbours) : rule.allows_birth(neighbours);
    return lives ? alive() : dead();
  }

  bool operator==(const Cell&) const = default;

 private:
  constexpr explicit Cell(State state) : state_(state) {}

  State state_;
};

}  // namespace life
