#include <gtest/gtest.h>

#include <algorithm>

namespace {

namespace before {

int fine(int days_late) {
  return std::clamp((days_late - 2) * 10, 0, 500);
}

TEST(Fines, Work) {
  EXPECT_EQ(fine(0) + fine(5) + fine(90), 530);
}

}  // namespace before

namespace after {

using before::fine;

// [x] on time: nothing to pay
// [x] the third day costs 10
// [x] the second day is free
// [ ] each further day adds 10
// [ ] never more than 500
// [ ] returned early?

TEST(AFine, IsNothingOnTime) {
  EXPECT_EQ(fine(0), 0);
}

TEST(AFine, StartsOnTheThirdDay) {
  EXPECT_EQ(fine(3), 10);
}

TEST(AFine, IsNothingOnTheLastFreeDay) {
  EXPECT_EQ(fine(2), 0);
}

}  // namespace after

}  // namespace
