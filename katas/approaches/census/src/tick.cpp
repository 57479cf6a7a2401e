#include "tick.hpp"

#include <ranges>

#include "census.hpp"

namespace census {

Generation tick(const Generation& generation, const Rule& rule) {
  const auto lives_next = [&](const auto& entry) {
    const auto& [position, situation] = entry;
    return situation.lives_next(rule);
  };
  return Generation{Census{generation} | std::views::filter(lives_next) | std::views::keys};
}

}  // namespace census
