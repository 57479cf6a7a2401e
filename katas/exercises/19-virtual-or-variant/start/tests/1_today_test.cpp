// What both copies do today. Keep this stage passing while you change them.
#include <gtest/gtest.h>

#include "by_variant.hpp"
#include "by_virtual.hpp"

TEST(ByVirtual, DescribesEachKind) {
  using namespace by_virtual;
  EXPECT_EQ(describe(still_life()), "a still life");
  EXPECT_EQ(describe(oscillator(15)), "an oscillator of period 15");
  EXPECT_EQ(describe(spaceship(4, 2)), "a spaceship that moves 2 in 4 ticks");
}

TEST(ByVirtual, KnowsWhenEachKindIsBack) {
  using namespace by_virtual;
  EXPECT_TRUE(is_back_after(still_life(), 7));
  EXPECT_TRUE(is_back_after(oscillator(3), 6));
  EXPECT_FALSE(is_back_after(oscillator(3), 4));
  EXPECT_TRUE(is_back_after(spaceship(4, 1), 0));
  EXPECT_FALSE(is_back_after(spaceship(4, 1), 4));
}

TEST(ByVariant, DescribesEachKind) {
  using namespace by_variant;
  EXPECT_EQ(describe(still_life()), "a still life");
  EXPECT_EQ(describe(oscillator(15)), "an oscillator of period 15");
  EXPECT_EQ(describe(spaceship(4, 2)), "a spaceship that moves 2 in 4 ticks");
}

TEST(ByVariant, KnowsWhenEachKindIsBack) {
  using namespace by_variant;
  EXPECT_TRUE(is_back_after(still_life(), 7));
  EXPECT_TRUE(is_back_after(oscillator(3), 6));
  EXPECT_FALSE(is_back_after(oscillator(3), 4));
  EXPECT_TRUE(is_back_after(spaceship(4, 1), 0));
  EXPECT_FALSE(is_back_after(spaceship(4, 1), 4));
}
