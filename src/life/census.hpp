#pragma once

#include <functional>
#include <unordered_map>

#include "life/cell.hpp"
#include "life/generation.hpp"
#include "life/neighbour_count.hpp"
#include "life/neighbourhood.hpp"
#include "life/position.hpp"

namespace life {

// Every position that could be alive next, paired with its count of live neighbours.
class Tally {
 public:
  explicit Tally(const Generation& generation);

  NeighbourCount at(Position position) const;

  auto begin() const { return counts_.begin(); }
  auto end() const { return counts_.end(); }

  bool operator==(const Tally&) const = default;

 private:
  std::unordered_map<Position, NeighbourCount> counts_;
};

// A generation with its neighbours counted: all that is needed to make the next one.
// A position that no live cell touches stays dead, whatever the fate would say.
class Census {
 public:
  using Fate = std::function<Cell(Cell, NeighbourCount)>;

  explicit Census(const Generation& generation) : generation_(generation), tally_(generation) {}

  Generation next_generation(const Fate& fate) const { return survivors(fate).with(newborn(fate)); }

  auto begin() const { return tally_.begin(); }
  auto end() const { return tally_.end(); }

  bool operator==(const Census&) const = default;

 private:
  Generation survivors(const Fate& fate) const;
  Generation newborn(const Fate& fate) const;

  Generation generation_;
  Tally tally_;
};

}  // namespace life
