#include "simulator/server/reasons.hpp"

#include <fmt/ranges.h>

#include <set>
#include <span>

#include "life/neighbourhood.hpp"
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

std::vector<Situation> situations_in(const plane::Pattern& pattern) {
  const auto board = pattern.board.value_or(plane::Board{});
  const auto cells = with_images(generation_of(pattern), board);
  std::set<life::Position> positions{cells.begin(), cells.end()};
  for (const auto position : cells) {
    const life::Neighbourhood neighbourhood{position};
    positions.insert(neighbourhood.begin(), neighbourhood.end());
  }
  const auto as_int = [](auto number) { return static_cast<int>(number); };
  std::vector<Situation> situations;
  for (const auto position : positions) {
    if (holds(board, position)) {
      const auto neighbours = cells.living_in(life::Neighbourhood{position});
      situations.push_back({.point = plane::point_of(position),
                            .is_alive = cells.at(position).is_alive(),
                            .neighbours = neighbours.reveal_to(as_int)});
    }
  }
  return situations;
}

}  // namespace canvas
