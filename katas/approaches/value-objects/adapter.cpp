#include <ranges>

#include "design.hpp"
#include "life/tick.hpp"

namespace design {
namespace {

life::Position position_of(Point point) {
  return {life::Row{point.row}, life::Column{point.column}};
}

Point point_of(life::Position position) {
  return position.reveal_to([](auto row, auto column) { return Point{row, column}; });
}

life::Generation generation_of(const Cells& cells) {
  return life::Generation{cells | std::views::transform(position_of)};
}

Cells cells_of(const life::Generation& generation) {
  const auto points = generation | std::views::transform(point_of);
  return {points.begin(), points.end()};
}

}  // namespace

template <>
Extent Adapter<ValueObjects>::extent() {
  return Extent::unbounded;
}

template <>
Cells Adapter<ValueObjects>::advance(const Cells& seed, Board /*board*/, int ticks) {
  auto generation = generation_of(seed);
  for (int tick = 0; tick < ticks; ++tick) {
    generation = life::tick(generation);
  }
  return cells_of(generation);
}

}  // namespace design
