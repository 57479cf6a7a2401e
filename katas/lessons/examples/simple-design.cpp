#include <gtest/gtest.h>

namespace {

namespace before {

struct Policy {
  virtual ~Policy() = default;
  virtual int apply(int day) const = 0;
};

struct DefaultPolicy : Policy {
  int apply(int day) const override { return day + 14; }
};

bool is_late(int lent, int today) {
  return today - lent > 14;
}

int last_day_to_collect(int arrived) {
  return arrived + 14;
}

}  // namespace before

namespace after {

constexpr int days_of_a_loan = 14;
constexpr int days_to_collect = 14;

int due_day(int lent) {
  return lent + days_of_a_loan;
}

bool is_late(int lent, int today) {
  return today > due_day(lent);
}

int last_day_to_collect(int arrived) {
  return arrived + days_to_collect;
}

}  // namespace after

TEST(SimpleDesign, MakesALoanDueAfterTwoWeeks) {
  EXPECT_EQ(before::DefaultPolicy{}.apply(1), 15);
  EXPECT_EQ(after::due_day(1), 15);
  for (const auto is_late : {before::is_late, after::is_late}) {
    EXPECT_FALSE(is_late(1, 15));
    EXPECT_TRUE(is_late(1, 16));
  }
}

TEST(SimpleDesign, KeepsAReservedBookForTwoWeeks) {
  EXPECT_EQ(before::last_day_to_collect(1), 15);
  EXPECT_EQ(after::last_day_to_collect(1), 15);
}

}  // namespace
