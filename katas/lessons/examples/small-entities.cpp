#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

namespace {

namespace before {

std::string reminder(const std::vector<int>& days_late) {
  // Add up the fines.
  int pence = 0;
  for (const int days : days_late) {
    pence += std::min(days * 10, 500);
  }
  // Write them as pounds.
  auto amount = std::to_string(pence / 100) + ".";
  amount += pence % 100 < 10 ? "0" : "";
  amount += std::to_string(pence % 100);
  // Write the letter.
  const auto count = std::to_string(days_late.size());
  return "Late books: " + count + ". Please pay " + amount;
}

}  // namespace before

namespace after {

int total_fine(const std::vector<int>& days_late) {
  int pence = 0;
  for (const int days : days_late) {
    pence += std::min(days * 10, 500);
  }
  return pence;
}

std::string as_pounds(int pence) {
  const auto* point = pence % 100 < 10 ? ".0" : ".";
  return std::to_string(pence / 100) + point +
         std::to_string(pence % 100);
}

std::string reminder(const std::vector<int>& days_late) {
  return "Late books: " + std::to_string(days_late.size()) +
         ". Please pay " + as_pounds(total_fine(days_late));
}

}  // namespace after

TEST(SmallEntities, WritesTheTotalInPounds) {
  for (const auto reminder : {before::reminder, after::reminder}) {
    EXPECT_EQ(reminder({3}), "Late books: 1. Please pay 0.30");
    EXPECT_EQ(reminder({60, 10}), "Late books: 2. Please pay 6.00");
  }
}

}  // namespace
