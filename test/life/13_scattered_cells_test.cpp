#include "life/support/filmstrip.hpp"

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

}  // namespace
}  // namespace life
