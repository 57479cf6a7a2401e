#include <gtest/gtest.h>

#include <algorithm>
#include <compare>
#include <type_traits>

namespace {

namespace before {

int fine(int days_late, int limit) {
  return std::min(std::max(days_late, 0) * 10, limit);
}

}  // namespace before

namespace after {

class Money {
 public:
  explicit Money(int pence) : pence_{pence} {}

  auto operator<=>(const Money&) const = default;

 private:
  int pence_;
};

class DaysLate {
 public:
  explicit DaysLate(int days) : days_{std::max(days, 0)} {}

  Money fine_up_to(Money limit) const {
    return std::min(Money{days_ * 10}, limit);
  }

 private:
  int days_;
};

}  // namespace after

TEST(WrapPrimitives, BeforeFinesFromZeroToTheLimit) {
  EXPECT_EQ(before::fine(-1, 500), 0);
  EXPECT_EQ(before::fine(3, 500), 30);
  EXPECT_EQ(before::fine(60, 500), 500);
}

TEST(WrapPrimitives, AfterFinesFromZeroToTheLimit) {
  using after::DaysLate;
  using after::Money;
  const Money limit{500};

  EXPECT_EQ(DaysLate{-1}.fine_up_to(limit), Money{0});
  EXPECT_EQ(DaysLate{3}.fine_up_to(limit), Money{30});
  EXPECT_EQ(DaysLate{60}.fine_up_to(limit), limit);
}

TEST(WrapPrimitives, AfterRefusesOtherNumbersAsMoney) {
  EXPECT_FALSE((std::is_convertible_v<int, after::Money>));
  EXPECT_FALSE(
      (std::is_convertible_v<after::DaysLate, after::Money>));
}

}  // namespace
