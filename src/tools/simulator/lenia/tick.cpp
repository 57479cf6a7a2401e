#include "simulator/lenia/tick.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "simulator/lenia/cell.hpp"

namespace lenia {

World tick(const World& world) {
  const auto next_value = [&](float value, float potential) {
    return Cell{value}.next(Potential{potential}, world.rule()).value();
  };
  const Grid potentials = world.potentials();
  std::vector<float> next(world.values().size());
  std::ranges::transform(world.values(), potentials.values(), next.begin(), next_value);
  return world.with(std::move(next));
}

}  // namespace lenia
