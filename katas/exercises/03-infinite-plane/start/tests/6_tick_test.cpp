// A filmstrip draws a seed on the left and then each generation that follows it.
#include "pictures.hpp"

TEST(NoCells, StayNone) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_tick, R"(
      ...   ...
      ...   ...
      ...   ...
  )"));
}

TEST(OneCell, Dies) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_tick, R"(
      ...   ...
      .O.   ...
      ...   ...
  )"));
}

TEST(TwoCells, Die) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_tick, R"(
      ..   ..
      OO   ..
      ..   ..
  )"));
}

TEST(TheHook, DiesInTwoTicks) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_tick, R"(
      OO.   .O.   ...
      ..O   .O.   ...
  )"));
}

TEST(TheVee, DiesInTwoTicks) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_tick, R"(
      O.O   .O.   ...
      .O.   .O.   ...
  )"));
}

TEST(TheDiagonal, DiesInTwoTicks) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_tick, R"(
      O..   ...   ...
      .O.   .O.   ...
      ..O   ...   ...
  )"));
}

TEST(TheCorner, BecomesABlock) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_tick, R"(
      OO   OO   OO
      O.   OO   OO
  )"));
}

TEST(TheLine, Blinks) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_tick, R"(
      ...   .O.   ...
      OOO   .O.   OOO
      ...   .O.   ...
  )"));
}

TEST(ScatteredCells, CanGiveBirth) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_tick, R"(
      O.O   ...   ...
      ...   .O.   ...
      O..   ...   ...
  )"));
}

TEST(Tick, FollowsTheRuleThatItIsGiven) {
  const Rule birth_at_two({2}, {3});
  EXPECT_TRUE(kit::looks_like(after(1, kit::Picture{".. OO .."}, birth_at_two), "OO .. OO"));
}

TEST(Tick, JudgesEvenACellThatIsNobodysNeighbour) {
  const Rule survival_alone({3}, {0});
  EXPECT_TRUE(kit::looks_like(after(1, kit::Picture{"O"}, survival_alone), "O"));
}

TEST(ThePlane, HasNoEdgeABillionCellsAway) {
  const Position far{-1'000'000'000, 1'000'000'000};
  const auto row = generation_of(kit::Picture{"... OOO ..."}, far);
  const auto column = generation_of(kit::Picture{".O. .O. .O."}, far);
  EXPECT_TRUE(tick(row, Rule::conway()) == column);
}
