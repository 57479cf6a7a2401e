#include <gtest/gtest.h>

#include <string>

namespace {

namespace before {

struct Loan {
  std::string title;
  int first_day;
  int last_day;
  int length;

  void extend(int days) {
    last_day += days;
    length += days;
  }

  bool covers(int day) const {
    return first_day <= day && day <= last_day;
  }
};

}  // namespace before

namespace after {

struct Period {
  int first_day;
  int last_day;

  void extend(int days) { last_day += days; }
  int length() const { return last_day - first_day + 1; }

  bool covers(int day) const {
    return first_day <= day && day <= last_day;
  }
};

struct Loan {
  std::string title;
  Period period;
};

}  // namespace after

TEST(TwoFields, BeforeExtendsALoan) {
  before::Loan loan{"Emma", 1, 14, 14};
  loan.extend(7);

  EXPECT_EQ(loan.length, 21);
  EXPECT_TRUE(loan.covers(1) && loan.covers(21));
  EXPECT_FALSE(loan.covers(0) || loan.covers(22));
}

TEST(TwoFields, AfterExtendsALoan) {
  after::Loan loan{"Emma", {1, 14}};
  auto& period = loan.period;
  period.extend(7);

  EXPECT_EQ(period.length(), 21);
  EXPECT_TRUE(period.covers(1) && period.covers(21));
  EXPECT_FALSE(period.covers(0) || period.covers(22));
}

}  // namespace
