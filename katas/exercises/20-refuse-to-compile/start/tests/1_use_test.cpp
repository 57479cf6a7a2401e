// Correct use. All of this must go on compiling and passing.
#include <gtest/gtest.h>

#include "box.hpp"
#include "position.hpp"
#include "rule.hpp"

TEST(APlace, MovesByADistance) {
  EXPECT_TRUE(Row{2} + Rows{3} == Row{5});
  EXPECT_TRUE(Column{2} + Columns{-3} == Column{-1});
}

TEST(TwoPlaces, AreADistanceApart) {
  EXPECT_TRUE(Row{5} - Row{2} == Rows{3});
  EXPECT_TRUE(Column{2} - Column{5} == Columns{-3});
}

TEST(ABox, ContainsItsCornersAndNothingBeyond) {
  const Box box{{Row{1}, Column{1}}, {Row{3}, Column{3}}};

  EXPECT_TRUE(box.contains({Row{1}, Column{1}}));
  EXPECT_TRUE(box.contains({Row{3}, Column{3}}));
  EXPECT_FALSE(box.contains({Row{0}, Column{2}}));
  EXPECT_FALSE(box.contains({Row{2}, Column{4}}));
}

TEST(ABox, FlipsItsTopRowToTheBottom) {
  const Box box{{Row{1}, Column{1}}, {Row{4}, Column{4}}};
  const Position bottom{Row{4}, Column{2}};

  EXPECT_TRUE(box.flipped({Row{1}, Column{2}}) == bottom);
}

TEST(ACell, FollowsTheRules) {
  EXPECT_FALSE(lives_next(true, Neighbours{1}));
  EXPECT_TRUE(lives_next(true, Neighbours{2}));
  EXPECT_TRUE(lives_next(true, Neighbours{3}));
  EXPECT_FALSE(lives_next(true, Neighbours{4}));
  EXPECT_FALSE(lives_next(false, Neighbours{2}));
  EXPECT_TRUE(lives_next(false, Neighbours{3}));
}
