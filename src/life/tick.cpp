#include "life/tick.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "life/neighbourhood.hpp"

namespace life {
namespace {

NeighbourCount live_neighbours(const Generation& generation, Position position) {
  const auto is_alive = [&](Position neighbour) {
    return generation.at(neighbour) == Cell::alive();
  };
  return NeighbourCount{std::ranges::count_if(Neighbourhood{position}, is_alive)};
}

std::set<Position> candidates_in(const Generation& generation) {
  std::set<Position> candidates{generation.begin(), generation.end()};
  for (const auto position : generation) {
    const Neighbourhood neighbours{position};
    candidates.insert(neighbours.begin(), neighbours.end());
  }
  return candidates;
}

}  // namespace

Generation tick(const Generation& generation, const Rule& rule) {
  const auto lives_next = [&](Position position) {
    const Cell cell = generation.at(position);
    return cell.next(live_neighbours(generation, position), rule).is_alive();
  };
  const auto candidates = candidates_in(generation);
  return Generation{candidates | std::views::filter(lives_next)};
}

}  // namespace life
