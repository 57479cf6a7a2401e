#pragma once

#include <cstddef>
#include <ranges>
#include <unordered_map>

#include "cell.hpp"
#include "generation.hpp"
#include "neighbour_count.hpp"
#include "neighbourhood.hpp"
#include "position.hpp"
#include "rule.hpp"

namespace census {

// A cell and its count of live neighbours: all that decides its fate. It starts dead and alone.
class Situation {
 public:
  Situation() = default;
  Situation(Cell cell, NeighbourCount neighbours) : cell_(cell), neighbours_(neighbours) {}

  Situation inhabited() const { return {Cell::alive(), neighbours_}; }
  Situation with_another_neighbour() const { return {cell_, neighbours_.plus_one()}; }

  bool lives_next(const Rule& rule) const { return cell_.next(neighbours_, rule).is_alive(); }

  bool operator==(const Situation&) const = default;

 private:
  Cell cell_ = Cell::dead();
  NeighbourCount neighbours_ = 0_neighbours;
};

// Every position in or beside a generation, paired with its situation.
class Census {
 public:
  explicit Census(const Generation& generation) {
    // At most, each live cell brings in its own position and eight others.
    entries_.reserve(9 * static_cast<std::size_t>(std::ranges::distance(generation)));
    for (const auto position : generation) {
      record(position);
    }
  }

  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  void record(Position living) {
    auto& centre = entries_[living];
    centre = centre.inhabited();
    for (const auto position : Neighbourhood{living}) {
      auto& beside = entries_[position];
      beside = beside.with_another_neighbour();
    }
  }

  std::unordered_map<Position, Situation> entries_;
};

}  // namespace census
