#include "life/tick.hpp"

#include <ranges>

#include "life/census.hpp"

namespace life {

Generation tick(const Generation& generation, const Rule& rule) {
  const auto lives_next = [&](const auto& entry) {
    const auto& [position, neighbours] = entry;
    const Cell cell = generation.at(position);
    return cell.next(neighbours, rule).is_alive();
  };
  const Census census{generation};
  return Generation{census | std::views::filter(lives_next) | std::views::keys};
}

}  // namespace life
