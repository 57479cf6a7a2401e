#include <gtest/gtest.h>

#include <algorithm>

namespace {

namespace before {

int fine(int days_late) {
  if (days_late == 3) {
    return 10;
  }
  if (days_late == 4) {
    return 20;
  }
  return 0;
}

}  // namespace before

namespace after {

constexpr int free_days = 2;
constexpr int pence_a_day = 10;

int fine(int days_late) {
  return std::max(days_late - free_days, 0) * pence_a_day;
}

}  // namespace after

TEST(RedGreenRefactor, KeepsTheThreeTestsGreen) {
  for (const auto fine : {before::fine, after::fine}) {
    EXPECT_EQ(fine(0), 0);
    EXPECT_EQ(fine(3), 10);
    EXPECT_EQ(fine(4), 20);
  }
}

TEST(RedGreenRefactor, MakesTheCodeGeneral) {
  EXPECT_EQ(before::fine(5), 0);
  EXPECT_EQ(after::fine(5), 30);
}

}  // namespace
