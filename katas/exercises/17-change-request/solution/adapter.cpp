#include "kit/adapter.hpp"

#include <cstddef>
#include <set>
#include <string_view>

#include "tests/colouring.hpp"
#include "tick.hpp"

namespace {

// In the order of Colour's enumerators.
constexpr std::string_view letters = "RBGY";

Position position_of(kit::Spot spot) {
  return {Row{spot.row}, Column{spot.column}};
}

kit::Spot spot_of(Position position) {
  return {static_cast<int>(position.distance_from(Row{0})),
          static_cast<int>(position.distance_from(Column{0}))};
}

}  // namespace

Colouring next_in_colour(const Colouring& now) {
  Generation generation;
  for (const auto& [spot, letter] : now) {
    generation.add(position_of(spot), all_colours.at(letters.find(letter)));
  }
  Colouring next;
  for (const auto& [position, colour] : tick(generation)) {
    next[spot_of(position)] = letters.at(static_cast<std::size_t>(colour));
  }
  return next;
}

// Plain Life is the game in which every cell is red.
kit::Picture next_generation(const kit::Picture& now) {
  Generation generation;
  for (const auto spot : now.living()) {
    generation.add(position_of(spot), Colour::red);
  }
  std::set<kit::Spot> next;
  for (const auto& [position, colour] : tick(generation)) {
    next.insert(spot_of(position));
  }
  return kit::Picture{next};
}
