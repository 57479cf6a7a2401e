#include "life/census.hpp"

#include <cstddef>
#include <cstdint>
#include <ranges>

namespace life {
namespace {

using Counts = std::unordered_map<Position, NeighbourCount>;

NeighbourCount& enrol(Position position, Counts& counts) {
  const auto [entry, is_new] = counts.try_emplace(position, 0_neighbours);
  return entry->second;
}

void add_one_to(const Neighbourhood& neighbourhood, Counts& counts) {
  for (const auto position : neighbourhood) {
    auto& count = enrol(position, counts);
    count = count.plus_one();
  }
}

// At most, each live cell brings in its own position and eight others.
std::size_t room_for(Population population) {
  return population.reveal_to(
      [](std::int64_t cells) { return static_cast<std::size_t>(9 * cells); });
}

Counts counts_around(const Generation& generation) {
  Counts counts;
  counts.reserve(room_for(generation.population()));
  for (const auto position : generation) {
    enrol(position, counts);
    add_one_to(Neighbourhood{position}, counts);
  }
  return counts;
}

}  // namespace

Tally::Tally(const Generation& generation) : counts_(counts_around(generation)) {}

NeighbourCount Tally::at(Position position) const {
  const auto entry = counts_.find(position);
  return entry == counts_.end() ? 0_neighbours : entry->second;
}

Generation Census::survivors(const Fate& fate) const {
  const auto survives = [&](Position position) {
    return fate(Cell::alive(), tally_.at(position)).is_alive();
  };
  return Generation{generation_ | std::views::filter(survives)};
}

Generation Census::newborn(const Fate& fate) const {
  // Searching the generation is slow, so it comes second: few counts get that far.
  const auto is_born = [&](const auto& entry) {
    const auto& [position, neighbours] = entry;
    return fate(Cell::dead(), neighbours).is_alive() && generation_.at(position) == Cell::dead();
  };
  return Generation{tally_ | std::views::filter(is_born) | std::views::keys};
}

}  // namespace life
