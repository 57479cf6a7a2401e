#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "rule.hpp"

namespace {

// The counts of live neighbours that leave the cell alive next, as digits.
std::string counts_to_live(const Rule& rule, Cell cell) {
  std::string counts;
  for (int live_neighbours = 0; live_neighbours <= 8; ++live_neighbours) {
    if (rule.next(cell, live_neighbours).is_alive()) {
      counts += std::to_string(live_neighbours);
    }
  }
  return counts;
}

TEST(ConwaysRule, LetsALiveCellSurviveWithTwoOrThreeNeighbours) {
  EXPECT_EQ(counts_to_live(Rule::conway(), Cell::alive()), "23");
}

TEST(ConwaysRule, BringsADeadCellToLifeWithExactlyThree) {
  EXPECT_EQ(counts_to_live(Rule::conway(), Cell::dead()), "3");
}

TEST(AnotherRule, KeepsItsOwnCountsForBirthAndForSurvival) {
  const Rule rule({3, 6}, {0, 8});
  EXPECT_EQ(counts_to_live(rule, Cell::dead()), "36");
  EXPECT_EQ(counts_to_live(rule, Cell::alive()), "08");
}

TEST(Rules, AreEqualWhenTheirCountsAre) {
  EXPECT_TRUE(Rule({3}, {2, 3}) == Rule::conway());
  EXPECT_FALSE(Rule({3, 6}, {2, 3}) == Rule::conway());
  EXPECT_FALSE(Rule({3}, {3, 4}) == Rule::conway());
}

TEST(BirthWithNoNeighbours, IsRefusedBecauseItWouldFillThePlane) {
  EXPECT_THROW(Rule({0, 3}, {2, 3}), std::invalid_argument);
}

}  // namespace
