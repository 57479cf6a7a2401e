#include "life/support/filmstrip.hpp"

namespace life {
namespace {

TEST(TheBlinker, RepeatsEveryTwoTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ...   .O.   ...
      OOO   .O.   OOO
      ...   .O.   ...
  )"));
}

TEST(TheToad, RepeatsEveryTwoTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ....   ..O.   ....
      .OOO   O..O   .OOO
      OOO.   O..O   OOO.
      ....   .O..   ....
  )"));
}

TEST(TheBeacon, RepeatsEveryTwoTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      OO..   OO..   OO..
      OO..   O...   OO..
      ..OO   ...O   ..OO
      ..OO   ..OO   ..OO
  )"));
}

}  // namespace
}  // namespace life
