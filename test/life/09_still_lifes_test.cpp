#include "life/support/filmstrip.hpp"

namespace life {
namespace {

TEST(TheBlock, NeverChanges) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      OO   OO
      OO   OO
  )"));
}

TEST(TheBeehive, NeverChanges) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      .OO.   .OO.
      O..O   O..O
      .OO.   .OO.
  )"));
}

// Also called the tub.
TEST(TheFlower, NeverChanges) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      .O.   .O.
      O.O   O.O
      .O.   .O.
  )"));
}

}  // namespace
}  // namespace life
