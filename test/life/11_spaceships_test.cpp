#include "life/support/filmstrip.hpp"

namespace life {
namespace {

TEST(TheGlider, MovesOneDownAndOneRightInFourTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      .O..   ....   ....   ....   ....
      ..O.   O.O.   ..O.   .O..   ..O.
      OOO.   .OO.   O.O.   ..OO   ...O
      ....   .O..   .OO.   .OO.   .OOO
  )"));
}

}  // namespace
}  // namespace life
