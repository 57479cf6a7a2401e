// Two requests, for the one design that you choose in src/choice.hpp.
#include <gtest/gtest.h>

#include "choice.hpp"

using namespace chosen;

TEST(APredecessor, DescribesWhatItBecomes) {
  EXPECT_EQ(describe(predecessor(9, oscillator(2))), "after 9 ticks, an oscillator of period 2");
  EXPECT_EQ(describe(predecessor(2, predecessor(3, still_life()))),
            "after 2 ticks, after 3 ticks, a still life");
}

TEST(APredecessor, NeverComesBack) {
  EXPECT_TRUE(is_back_after(predecessor(2, still_life()), 0));
  EXPECT_FALSE(is_back_after(predecessor(2, still_life()), 2));
}

TEST(AFate, CanBeCopiedAndAssigned) {
  auto original = predecessor(2, still_life());
  const auto copy = original;
  original = oscillator(2);

  EXPECT_EQ(describe(copy), "after 2 ticks, a still life");
  EXPECT_EQ(describe(original), "an oscillator of period 2");
}

TEST(TwoFates, AreEqualIfTheyWereMadeAlike) {
  EXPECT_TRUE(still_life() == still_life());
  EXPECT_TRUE(spaceship(4, 1) == spaceship(4, 1));
  EXPECT_TRUE(predecessor(9, oscillator(2)) == predecessor(9, oscillator(2)));
}

TEST(TwoFates, DifferIfAnyPartDiffers) {
  EXPECT_FALSE(oscillator(4) == spaceship(4, 1));
  EXPECT_FALSE(oscillator(2) == oscillator(3));
  EXPECT_FALSE(spaceship(4, 1) == spaceship(4, 2));
  EXPECT_FALSE(predecessor(8, oscillator(2)) == predecessor(9, oscillator(2)));
  EXPECT_FALSE(predecessor(9, oscillator(2)) == predecessor(9, oscillator(3)));
}
