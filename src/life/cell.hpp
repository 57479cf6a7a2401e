#pragma once

#include "life/neighbour_count.hpp"
#include "life/rule.hpp"

namespace life {

// Alive or dead. Which it is decides which half of a rule applies to it.
class Cell {
 public:
  static constexpr Cell alive() { return Cell{State::alive}; }
  static constexpr Cell dead() { return Cell{State::dead}; }

  constexpr bool is_alive() const { return *this == alive(); }

  constexpr Cell next(NeighbourCount neighbours, const Rule& rule) const {
    const bool lives =
        is_alive() ? rule.allows_survival(neighbours) : rule.allows_birth(neighbours);
    return lives ? alive() : dead();
  }

  bool operator==(const Cell&) const = default;

 private:
  enum class State { dead, alive };

  constexpr explicit Cell(State state) : state_(state) {}

  State state_;
};

}  // namespace life
