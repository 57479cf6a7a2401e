#include <gtest/gtest.h>

#include "generation.hpp"

TEST(ANewGeneration, IsDead) {
  EXPECT_FALSE(Generation{}.at(Position{0, 0}).is_alive());
}

TEST(AGeneration, IsAliveOnlyWhereItWasGivenACell) {
  const auto generation = Generation{}.with(Position{1, 2}).with(Position{-1'000'000'000, 0});
  EXPECT_TRUE(generation.at(Position{1, 2}).is_alive());
  EXPECT_TRUE(generation.at(Position{-1'000'000'000, 0}).is_alive());
  EXPECT_FALSE(generation.at(Position{2, 1}).is_alive());
}

TEST(AddingACell, LeavesTheOldGenerationAsItWas) {
  const Generation before{};
  const auto after = before.with(Position{0, 0});
  EXPECT_TRUE(after.at(Position{0, 0}).is_alive());
  EXPECT_FALSE(before.at(Position{0, 0}).is_alive());
}

TEST(Generations, AreEqualWhenTheSameCellsLiveHoweverTheyWereAdded) {
  const Position here{0, 0};
  const Position there{4, 7};
  EXPECT_TRUE(Generation{}.with(here).with(there) == Generation{}.with(there).with(here));
  EXPECT_TRUE(Generation{}.with(here).with(here) == Generation{}.with(here));
  EXPECT_FALSE(Generation{}.with(here) == Generation{}.with(there));
}

TEST(AGeneration, CountsTheLivingInANeighbourhood) {
  const auto row = Generation{}.with(Position{0, 0}).with(Position{0, 1}).with(Position{0, 2});
  EXPECT_EQ(row.living_in(Neighbourhood{Position{1, 1}}), 3);
  EXPECT_EQ(row.living_in(Neighbourhood{Position{0, 1}}), 2);
  EXPECT_EQ(row.living_in(Neighbourhood{Position{-1, -1}}), 1);
  EXPECT_EQ(row.living_in(Neighbourhood{Position{2, 1}}), 0);
}
