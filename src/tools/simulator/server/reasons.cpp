#include "simulator/server/reasons.hpp"

#include <fmt/format.h>

#include <span>
#include <unordered_map>

#include "life/neighbourhood.hpp"
#include "simulator/engines/axis.hpp"
#include "support/text.hpp"

namespace canvas {
namespace {

bool lives(life::Cell cell, int neighbours, const life::Rule& rule) {
  return cell.next(life::NeighbourCount{neighbours}, rule).is_alive();
}

std::vector<int> counts_to_live(life::Cell cell, const life::Rule& rule) {
  std::vector<int> counts;
  for (int count = 0; count <= 8; ++count) {
    if (lives(cell, count, rule)) {
      counts.push_back(count);
    }
  }
  return counts;
}

// "Survival takes 2 or 3."
std::string requirement(std::string_view transition, std::span<const int> counts) {
  if (counts.empty()) {
    return fmt::format("This rule has no {}.", support::lower_case(transition));
  }
  return fmt::format("{} takes {}{}{}.", transition,
                     fmt::join(counts.first(counts.size() - 1), ", "),
                     counts.size() > 1 ? " or " : "", counts.back());
}

// Conway's two names would be untrue of a count that falls between two that survive.
std::string cause_of_death(int neighbours, std::span<const int> surviving) {
  if (!surviving.empty() && neighbours < surviving.front()) {
    return "Under-population";
  }
  return !surviving.empty() && neighbours > surviving.back() ? "Over-population" : "No survival";
}

}  // namespace

Reason reason_for(life::Cell cell, int neighbours, const life::Rule& rule) {
  const auto counts = counts_to_live(cell, rule);
  const auto sentence = [&](std::string_view outcome) {
    return fmt::format("This {} cell has {}, so it {}. {}", cell.is_alive() ? "live" : "dead",
                       support::counted(static_cast<std::size_t>(neighbours), "live neighbour"),
                       outcome, requirement(cell.is_alive() ? "Survival" : "Birth", counts));
  };
  if (lives(cell, neighbours, rule)) {
    return cell.is_alive() ? Reason{"survives", "Survival", sentence("survives")}
                           : Reason{"born", "Reproduction", sentence("is born")};
  }
  return cell.is_alive() ? Reason{"dies", cause_of_death(neighbours, counts), sentence("dies")}
                         : Reason{"none", "No birth", sentence("stays dead")};
}

std::vector<Situation> situations_in(const notation::Pattern& pattern) {
  const auto down = engines::Axis::down(pattern.board.value_or(notation::Board{}));
  const auto across = engines::Axis::across(pattern.board.value_or(notation::Board{}));
  std::unordered_map<life::Position, Situation> tally;
  for (const auto position : generation_of(pattern)) {
    tally[position].is_alive = true;
    for (const auto neighbour : life::Neighbourhood{position}) {
      const auto [y, x] = notation::point_of(neighbour);
      ++tally[notation::position_of({.y = down.wrapped(y), .x = across.wrapped(x)})].neighbours;
    }
  }
  std::vector<Situation> situations;
  for (auto [position, situation] : tally) {
    situation.point = notation::point_of(position);
    if (down.holds(situation.point.y) && across.holds(situation.point.x)) {
      situations.push_back(situation);
    }
  }
  return situations;
}

}  // namespace canvas
