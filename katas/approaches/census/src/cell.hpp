#pragma once

#include "neighbour_count.hpp"
#include "rule.hpp"

namespace census {

// Alive or dead. A cell does not change: it answers with the cell that comes after it.
class Cell {
 public:
  static constexpr Cell alive() { return Cell{true}; }
  static constexpr Cell dead() { return Cell{false}; }

  constexpr bool is_alive() const { return *this == alive(); }

  Cell next(NeighbourCount neighbours, const Rule& rule) const {
    return Cell{alive_ ? rule.allows_survival(neighbours) : rule.allows_birth(neighbours)};
  }

  bool operator==(const Cell&) const = default;

 private:
  constexpr explicit Cell(bool alive) : alive_(alive) {}

  bool alive_;
};

}  // namespace census
