#include "tick.hpp"

#include <ranges>
#include <set>

namespace census {
namespace {

// The plane has no end, but everywhere else a dead cell has no live neighbour, and stays dead.
std::set<Position> positions_in_or_beside(const Generation& generation) {
  std::set<Position> positions{generation.begin(), generation.end()};
  for (const auto position : generation) {
    const Neighbourhood neighbourhood{position};
    positions.insert(neighbourhood.begin(), neighbourhood.end());
  }
  return positions;
}

}  // namespace

Generation tick(const Generation& generation, const Rule& rule) {
  const auto lives_next = [&](Position position) {
    const Cell cell = generation.at(position);
    const NeighbourCount neighbours = generation.living_in(Neighbourhood{position});
    return cell.next(neighbours, rule).is_alive();
  };
  return Generation{positions_in_or_beside(generation) | std::views::filter(lives_next)};
}

}  // namespace census
