#include <ranges>

#include "design.hpp"
#include "tick.hpp"

namespace design {
namespace {

census::Position position_of(Point point) {
  return {census::Row{point.row}, census::Column{point.column}};
}

Point point_of(census::Position position) {
  return position.reveal_to([](auto row, auto column) { return Point{row, column}; });
}

census::Generation generation_of(const Cells& cells) {
  return census::Generation{cells | std::views::transform(position_of)};
}

Cells cells_of(const census::Generation& generation) {
  const auto points = generation | std::views::transform(point_of);
  return {points.begin(), points.end()};
}

}  // namespace

template <>
Extent Adapter<OnePass>::extent() {
  return Extent::unbounded;
}

template <>
Cells Adapter<OnePass>::advance(const Cells& seed, Board /*board*/, int ticks) {
  auto generation = generation_of(seed);
  for (int tick = 0; tick < ticks; ++tick) {
    generation = census::tick(generation);
  }
  return cells_of(generation);
}

}  // namespace design
