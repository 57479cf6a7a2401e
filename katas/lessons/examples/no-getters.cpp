#include <gtest/gtest.h>

namespace {

namespace before {

class Loan {
 public:
  int get_due() const { return due_; }
  void set_due(int day) { due_ = day; }
  int get_renewals() const { return renewals_; }
  void set_renewals(int count) { renewals_ = count; }

 private:
  int due_ = 14;
  int renewals_ = 0;
};

void renew(Loan& loan) {
  if (loan.get_renewals() < 2) {
    loan.set_due(loan.get_due() + 14);
    loan.set_renewals(loan.get_renewals() + 1);
  }
}

}  // namespace before

namespace after {

class Loan {
 public:
  void renew() {
    if (renewals_ < 2) {
      due_ += 14;
      ++renewals_;
    }
  }

  bool is_late_on(int day) const { return day > due_; }

 private:
  int due_ = 14;
  int renewals_ = 0;
};

}  // namespace after

TEST(NoGetters, BeforeRenewsOnlyTwice) {
  before::Loan loan;
  for (int attempt = 0; attempt < 3; ++attempt) {
    renew(loan);
  }
  EXPECT_EQ(loan.get_due(), 42);
}

TEST(NoGetters, AfterRenewsOnlyTwice) {
  after::Loan loan;
  for (int attempt = 0; attempt < 3; ++attempt) {
    loan.renew();
  }
  EXPECT_FALSE(loan.is_late_on(42));
  EXPECT_TRUE(loan.is_late_on(43));
}

}  // namespace
