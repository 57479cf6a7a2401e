#include <gtest/gtest.h>

namespace {

namespace before {

int postage(int total) {
  return total >= 50 ? 0 : 5;
}

TEST(Postage, IsLessForALargeOrder) {
  EXPECT_LT(postage(80), postage(20));
}

}  // namespace before

namespace after {

using before::postage;

TEST(Postage, IsFreeFromFifty) {
  EXPECT_EQ(postage(50), 0);
}

TEST(Postage, IsFiveBelowFifty) {
  EXPECT_EQ(postage(49), 5);
}

}  // namespace after

}  // namespace
