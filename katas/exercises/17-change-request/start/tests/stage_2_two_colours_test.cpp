// The first request. R is red and B is blue.
#include "colouring.hpp"

TEST(TwoColours, ASurvivorKeepsItsColour) {
  EXPECT_TRUE(changes_as_drawn(R"(
      R..   ...
      .B.   .B.
      ..R   ...
  )"));
}

TEST(TwoColours, ASurvivorWithThreeNeighboursIsNotBornAgain) {
  EXPECT_TRUE(changes_as_drawn(R"(
      RB   RB
      BB   BB
  )"));
}

TEST(TwoColours, ParentsOfOneColourPassItOn) {
  EXPECT_TRUE(changes_as_drawn(R"(
      RR...BB   RR...BB
      R.....B   RR...BB
  )"));
}

TEST(TwoColours, TwoRedParentsOutvoteABlueOneWhereverItIs) {
  EXPECT_TRUE(changes_as_drawn(R"(
      ...............   .R.....R.....R.
      BRR...RBR...RRB   .R.....B.....R.
      ...............   .R.....R.....R.
  )"));
}

TEST(TwoColours, TwoBlueParentsOutvoteARedOneWhereverItIs) {
  EXPECT_TRUE(changes_as_drawn(R"(
      ...............   .B.....B.....B.
      RBB...BRB...BBR   .B.....R.....B.
      ...............   .B.....B.....B.
  )"));
}

TEST(TwoColours, BothColoursCountTowardsOvercrowding) {
  EXPECT_TRUE(changes_as_drawn(R"(
      .R.   RRB
      RBB   R.B
      .R.   RRB
  )"));
}
