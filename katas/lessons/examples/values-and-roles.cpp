#include <gmock/gmock.h>

#include <string>

namespace {

namespace before {

struct Loan {
  virtual ~Loan() = default;
  virtual bool is_late_on(int day) const = 0;
};

struct Mail {
  virtual ~Mail() = default;
  virtual void send(const std::string& text) = 0;
};

void remind(const Loan& loan, int today, Mail& mail) {
  if (loan.is_late_on(today)) {
    mail.send("Your book is late");
  }
}

struct MockLoan : Loan {
  MOCK_METHOD(bool, is_late_on, (int), (const, override));
};

struct MockMail : Mail {
  MOCK_METHOD(void, send, (const std::string&), (override));
};

TEST(AReminder, IsSentIfTheLoanSaysSo) {
  const MockLoan loan;
  MockMail mail;
  EXPECT_CALL(loan, is_late_on(15)).WillOnce(testing::Return(true));
  EXPECT_CALL(mail, send("Your book is late"));
  remind(loan, 15, mail);
}

}  // namespace before

namespace after {

using before::Mail;
using before::MockMail;

struct Loan {
  int due;

  bool is_late_on(int day) const { return day > due; }
};

void remind(Loan loan, int today, Mail& mail) {
  if (loan.is_late_on(today)) {
    mail.send("Your book is late");
  }
}

TEST(AReminder, IsSentOnlyAfterTheDueDay) {
  testing::StrictMock<MockMail> mail;
  remind(Loan{14}, 14, mail);

  EXPECT_CALL(mail, send("Your book is late"));
  remind(Loan{14}, 15, mail);
}

}  // namespace after

}  // namespace
