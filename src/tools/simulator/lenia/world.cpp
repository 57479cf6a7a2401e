#include "simulator/lenia/world.hpp"

#include <algorithm>
#include <utility>

#include "support/error.hpp"

namespace lenia {
namespace {

Grid checked(Grid cells) {
  const auto values = cells.values();
  const auto stray =
      std::ranges::find_if_not(values, [](float value) { return value >= 0 && value <= 1; });
  if (stray != values.end()) {
    throw support::Error{"a cell's value runs from 0 to 1, but one is {}", *stray};
  }
  return cells;
}

}  // namespace

World::World(Grid cells, const Neighbourhood& neighbourhood, Rule rule)
    : cells_(checked(std::move(cells))), convolution_(neighbourhood, size()), rule_(rule) {
  if (size() < neighbourhood.width()) {
    throw support::Error{"a size of {} is too small: the neighbourhood is {} cells across", size(),
                         neighbourhood.width()};
  }
}

World::World(Grid cells, Convolution convolution, Rule rule)
    : cells_(checked(std::move(cells))), convolution_(std::move(convolution)), rule_(rule) {}

World World::with(std::vector<float> values) const {
  if (values.size() != cells_.values().size()) {
    throw support::Error{"a world of size {} has {} values, not {}", size(), cells_.values().size(),
                         values.size()};
  }
  return {Grid{size(), std::move(values)}, convolution_, rule_};
}

}  // namespace lenia
