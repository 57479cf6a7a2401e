#include <gtest/gtest.h>

namespace {

namespace before {

struct Mbr {
  int cnt = 0;
  int lim = 3;
};

bool chk(Mbr& m) {
  if (m.cnt >= m.lim) {
    return false;
  }
  ++m.cnt;
  return true;
}

}  // namespace before

namespace after {

class Member {
 public:
  bool may_borrow() const { return loans_ < most_loans; }
  void record_loan() { ++loans_; }

 private:
  static constexpr int most_loans = 3;

  int loans_ = 0;
};

}  // namespace after

TEST(NoAbbreviations, BeforeAllowsThreeLoans) {
  before::Mbr member;
  for (int loan = 0; loan < 3; ++loan) {
    EXPECT_TRUE(chk(member));
  }
  EXPECT_FALSE(chk(member));
}

TEST(NoAbbreviations, AfterAllowsThreeLoans) {
  after::Member member;
  for (int loan = 0; loan < 3; ++loan) {
    EXPECT_TRUE(member.may_borrow());
    member.record_loan();
  }
  EXPECT_FALSE(member.may_borrow());
}

}  // namespace
