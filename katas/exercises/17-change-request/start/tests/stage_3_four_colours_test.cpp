// The second request, which is at the end of README.md. G is green and Y is yellow.
#include "colouring.hpp"

TEST(FourColours, SurvivorsOfEveryColourKeepIt) {
  EXPECT_TRUE(changes_as_drawn(R"(
      RB   RB
      GY   GY
  )"));
}

TEST(FourColours, TwoParentsStillOutvoteTheThird) {
  EXPECT_TRUE(changes_as_drawn(R"(
      .....................   .G.....Y.....Y.....B.
      GGR...YBY...GYY...BYB   .G.....B.....Y.....Y.
      .....................   .G.....Y.....Y.....B.
  )"));
}

TEST(FourColours, ThreeDifferentParentsGiveTheFourthColour) {
  EXPECT_TRUE(changes_as_drawn(R"(
      .....................   .Y.....G.....B.....R.
      RBG...YRB...GYR...BGY   .B.....R.....Y.....G.
      .....................   .Y.....G.....B.....R.
  )"));
}

TEST(FourColours, EachNewbornHasItsOwnParents) {
  EXPECT_TRUE(changes_as_drawn(R"(
      .R..   ....
      ..B.   B.B.
      GYY.   .YY.
      ....   .Y..
  )"));
}
