#include <gtest/gtest.h>

#include "position.hpp"

TEST(Positions, AreEqualWhenBothRowAndColumnAre) {
  const Position position{2, 5};
  EXPECT_TRUE(position == Position(2, 5));
  EXPECT_FALSE(position == Position(3, 5));
  EXPECT_FALSE(position == Position(2, 6));
  EXPECT_FALSE(position == Position(5, 2));
}

TEST(APosition, MovedDownAndRightIsAnotherPosition) {
  const Position start{2, 5};
  EXPECT_TRUE(start.moved(1, 10) == Position(3, 15));
  EXPECT_TRUE(start == Position(2, 5));
}

TEST(ThePlane, GoesOnAboveAndLeftOfTheOrigin) {
  EXPECT_TRUE(Position(0, 0).moved(-1, -2) == Position(-1, -2));
  EXPECT_FALSE(Position(-1, -2) == Position(1, 2));
}
