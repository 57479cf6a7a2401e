#pragma once

#include <cstddef>
#include <ranges>
#include <unordered_map>

#include "generation.hpp"
#include "neighbour_count.hpp"
#include "neighbourhood.hpp"
#include "position.hpp"

namespace census {

// Every position in or beside a generation, paired with its count of live neighbours.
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
    entry_at(living);
    for (const auto position : Neighbourhood{living}) {
      auto& count = entry_at(position);
      count = count.plus_one();
    }
  }

  NeighbourCount& entry_at(Position position) {
    const auto [entry, is_new] = entries_.try_emplace(position, 0_neighbours);
    return entry->second;
  }

  std::unordered_map<Position, NeighbourCount> entries_;
};

}  // namespace census
