#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace {

namespace before {

enum class Item { book, film, game };

int fine(Item item, int days_late) {
  int pence = 0;
  if (days_late < 0) {
    pence = 0;
  } else if (item == Item::book) {
    pence = days_late * 10;
  } else if (item == Item::film) {
    pence = days_late * 50;
  } else {
    pence = days_late * 80;
  }
  return pence;
}

}  // namespace before

namespace after {

using before::Item;

int daily_rate(Item item) {
  static const std::map<Item, int> pence{
      {Item::book, 10}, {Item::film, 50}, {Item::game, 80}};
  return pence.at(item);
}

int fine(Item item, int days_late) {
  return std::max(days_late, 0) * daily_rate(item);
}

}  // namespace after

TEST(NoElse, ChargesEachItemAtItsOwnRate) {
  for (const auto fine : {before::fine, after::fine}) {
    EXPECT_EQ(fine(before::Item::book, 2), 20);
    EXPECT_EQ(fine(before::Item::film, 2), 100);
    EXPECT_EQ(fine(before::Item::game, 2), 160);
  }
}

TEST(NoElse, ChargesNothingForAnEarlyReturn) {
  EXPECT_EQ(before::fine(before::Item::film, -1), 0);
  EXPECT_EQ(after::fine(before::Item::film, -1), 0);
}

}  // namespace
