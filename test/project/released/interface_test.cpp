// Uses every public name of version 0.1.0 as a program written for that version would.
// Add to this file, but change nothing in it: if it stops building, somebody's program has too.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <ranges>
#include <set>
#include <stdexcept>
#include <unordered_set>
#include <utility>
#include <vector>

#include "life/cell.hpp"
#include "life/census.hpp"
#include "life/coordinate.hpp"
#include "life/generation.hpp"
#include "life/neighbour_count.hpp"
#include "life/neighbourhood.hpp"
#include "life/position.hpp"
#include "life/rule.hpp"
#include "life/tick.hpp"
#include "life/transition.hpp"

namespace {

using namespace life;

Position at(std::int64_t row, std::int64_t column) {
  return {Row{row}, Column{column}};
}

TEST(ReleasedCoordinates, StepCompareAndGiveADistanceThatCanBeCast) {
  const Coordinate<Downward> row = Row{7};
  const Coordinate<Rightward> column = Column{2};
  EXPECT_LT(row.previous(), row.next());
  EXPECT_EQ(column - Column{5}, Distance{-3});
  EXPECT_EQ(static_cast<std::int64_t>(row - Row{0}), 7);
}

TEST(ReleasedPositions, GiveTheirNumbersByASubtractionAndACast) {
  EXPECT_EQ(static_cast<std::int64_t>(at(5, -8).rows_from(at(0, 0))), 5);
  EXPECT_EQ(static_cast<std::int64_t>(at(5, -8).columns_from(at(0, 0))), -8);
}

TEST(ReleasedPositions, StepSortAndHash) {
  EXPECT_EQ(at(1, 1).above().left(), at(0, 0));
  EXPECT_GT(at(1, 1).below().right(), at(2, 1));
  const Neighbourhood ring{at(1, 1)};
  EXPECT_EQ(std::unordered_set<Position>(ring.begin(), ring.end()).size(), 8U);
  EXPECT_NE(ring, Neighbourhood{at(0, 0)});
}

TEST(ReleasedCounts, AreCheckedWhenTheProgramRuns) {
  EXPECT_GT(NeighbourCount{2}.plus_one(), 2_neighbours);
  EXPECT_THROW(9_neighbours, std::out_of_range);
  EXPECT_THROW(Rule(Birth{0_neighbours}, Survival{}), std::invalid_argument);
}

TEST(ReleasedRules, AnswerWithBools) {
  const Transition<FromDead> birth = Birth{std::set{3_neighbours}};
  const Transition<FromAlive> survival = {2_neighbours, 3_neighbours};
  EXPECT_TRUE(birth.happens_at(3_neighbours));
  EXPECT_NE(survival, Survival{});

  const Rule rule{birth, survival};
  EXPECT_EQ(rule, Rule::conway());
  EXPECT_FALSE(rule.allows_birth(2_neighbours));
  EXPECT_TRUE(rule.allows_survival(2_neighbours));
  EXPECT_TRUE(Cell::dead().next(3_neighbours, rule).is_alive());
  EXPECT_EQ(Cell::alive().next(1_neighbours, rule), Cell::dead());
}

TEST(ReleasedGenerations, AreMadeFromContainersAndViews) {
  const Generation expected = {at(0, 0), at(0, 1)};
  std::vector positions{at(0, 1), at(0, 0), at(0, 1)};
  const auto any = [](Position /*position*/) { return true; };
  const auto filtered = positions | std::views::filter(any);
  const auto in_the_top_row = [](int column) { return at(0, column); };

  EXPECT_EQ(Generation{positions}, expected);
  EXPECT_EQ(Generation{std::set(positions.begin(), positions.end())}, expected);
  EXPECT_EQ(Generation{filtered}, expected);
  EXPECT_EQ(Generation{std::vector(positions) | std::views::filter(any)}, expected);
  EXPECT_EQ(Generation{std::views::iota(0, 2) | std::views::transform(in_the_top_row)}, expected);
}

TEST(ReleasedGenerations, AreReadInBothDirectionsAndTicked) {
  Generation generation{at(1, 2), at(1, 0), at(1, 1)};
  generation = tick(generation);
  EXPECT_EQ(std::ranges::distance(generation), 3);
  EXPECT_EQ(generation.begin()->below(), at(1, 1));
  EXPECT_EQ(*std::prev(generation.end()), at(2, 1));
  EXPECT_EQ(generation.at(at(1, 0)), Cell::dead());
  EXPECT_EQ(tick(generation, Rule{Birth{}, Survival{}}), Generation{});
}

TEST(AReleasedCensus, IsARangeOfPairs) {
  const Census census{Generation{at(0, 0)}};
  const std::map<Position, NeighbourCount> counts(census.begin(), census.end());
  EXPECT_EQ(counts.size(), 9U);
  EXPECT_EQ(counts.at(census.begin()->first), census.begin()->second);
  for (const std::pair<const Position, NeighbourCount>& entry : census) {
    EXPECT_EQ(entry.second, entry.first == at(0, 0) ? 0_neighbours : 1_neighbours);
  }
  for (const auto& [position, neighbours] : census) {
    EXPECT_EQ(neighbours, counts.at(position));
  }
  EXPECT_EQ(Generation{census | std::views::keys}, Generation{counts | std::views::keys});
  EXPECT_EQ(std::ranges::max(census | std::views::values), 1_neighbours);
}

}  // namespace
