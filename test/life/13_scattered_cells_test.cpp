#include <vector>

#include "life/support/filmstrip.hpp"
#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
namespace {

// It is often said that a seed with no three adjacent cells dies at the first tick. It need not.
TEST(CellsThatDoNotTouch, CanGiveBirth) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      O.O   ...   ...
      ...   .O.   ...
      O..   ...   ...
  )"));
}

TEST(FourCellsWithNoThreeAdjacent, CanBlinkForEver) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      O..   .O.   ...   .O.   ...
      O.O   .O.   OOO   .O.   OOO
      ...   .O.   ...   .O.   ...
      .O.   ...   ...   ...   ...
  )"));
}

// Cells more than two apart have no neighbour in common, so this reach covers every case.
std::vector<Position> around_the_origin() {
  std::vector<Position> positions;
  for (int row = -3; row <= 3; ++row) {
    for (int column = -3; column <= 3; ++column) {
      positions.push_back(position_at(row, column));
    }
  }
  return positions;
}

TEST(FewerThanThreeCells, AlwaysDie) {
  for (const auto second : around_the_origin()) {
    const Generation seed{position_at(0, 0), second};
    EXPECT_EQ(tick(seed), Generation{}) << "from " << testing::PrintToString(seed);
  }
}

// No three by three square holds more than two of these.
TEST(CellsTooFarApartForThreeToShareANeighbour, DieHoweverManyTheyAre) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      OO..O..O.O   ..........
      .....O....   ..........
      ..........   ..........
      O..O...O..   ..........
      O........O   ..........
  )"));
}

TEST(ThreeCells, DieWhenTwoOfThemAreThreeRowsApart) {
  for (const auto third : around_the_origin()) {
    for (int column = -3; column <= 3; ++column) {
      const Generation seed{position_at(-1, 0), position_at(2, column), third};
      EXPECT_EQ(tick(seed), Generation{}) << "from " << testing::PrintToString(seed);
    }
  }
}

}  // namespace
}  // namespace life
