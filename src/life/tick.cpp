#include "life/tick.hpp"

#include <ranges>

#include "life/census.hpp"

namespace life {

Generation tick(const Generation& generation, const Rule& rule) {
  const auto lives_next = [&](Position position) {
    const Cell cell = generation.at(position);
    const NeighbourCount neighbours = generation.living_in(Neighbourhood{position});
    return cell.next(neighbours, rule).is_alive();
  };
  const Tally tally{generation};
  return Generation{tally | std::views::keys | std::views::filter(lives_next)};
}

}  // namespace life
