#include "experiment.hpp"

TEST(Claim3, HoldsForTheSeedsThatComeToMind) {
  EXPECT_EQ(after(1, kit::Picture{"OO"}), kit::Picture{});
  EXPECT_EQ(after(1, kit::Picture{"O.O.O"}), kit::Picture{});
  EXPECT_EQ(after(1, kit::Picture{"OO..OO"}), kit::Picture{});
}
