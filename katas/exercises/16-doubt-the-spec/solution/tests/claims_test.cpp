#include <set>

#include "experiment.hpp"

namespace {

kit::Picture row_of(int length) {
  std::set<kit::Spot> cells;
  for (int column = 0; column < length; ++column) {
    cells.insert({0, column});
  }
  return kit::Picture{cells};
}

TEST(Claim1IsFalse, ARowGivesBirthOutsideItsRectangle) {
  EXPECT_TRUE(kit::looks_like(after(1, kit::Picture{"... OOO ..."}), ".O. .O. .O."));
}

// Survival takes a cell and two neighbours, and birth takes three neighbours: three cells each way.
TEST(Claim2Holds, OneOrTwoCellsDieAtOnce) {
  for (int row = -3; row <= 3; ++row) {
    for (int column = -3; column <= 3; ++column) {
      const kit::Picture seed{std::set<kit::Spot>{{0, 0}, {row, column}}};
      EXPECT_EQ(after(1, seed), kit::Picture{}) << "from" << testing::PrintToString(seed);
    }
  }
}

TEST(Claim3IsFalse, CellsThatDoNotTouchCanGiveBirth) {
  const kit::Picture scattered{R"(
      O.O
      ...
      O..
  )"};
  EXPECT_TRUE(kit::looks_like(after(1, scattered), R"(
      ...
      .O.
      ...
  )"));
}

TEST(Claim4IsFalse, CellsThatDoNotTouchCanGiveBirthToABlinker) {
  const kit::Picture scattered{R"(
      O.O.O
      .....
      .O.O.
  )"};
  EXPECT_TRUE(kit::looks_like(after(10, scattered), R"(
      ..O..
      ..O..
      ..O..
  )"));
}

TEST(Claim5IsFalse, ARowOfSevenBecomesFifteenCells) {
  EXPECT_EQ(after(1, row_of(7)).living().size(), 15U);
}

// Each of n cells is a neighbour eight times. A survivor uses at least two of those 8n, and a birth
// three, so the most is n survivors and 2n births. Long rows come close.
TEST(Claim6Holds, NoRowMoreThanTriples) {
  for (int length = 1; length <= 50; ++length) {
    const auto row = row_of(length);
    EXPECT_LE(after(1, row).living().size(), 3 * row.living().size()) << "at length " << length;
  }
}

}  // namespace
