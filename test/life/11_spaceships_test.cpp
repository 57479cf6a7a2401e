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

TEST(TheLightweightSpaceship, MovesTwoLeftInFourTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ...O..O   .......   .......   ..OO...   .O..O..
      ..O....   ..OO...   .OOOO..   .OOOO..   O......
      ..O...O   .OO.OO.   .O...O.   OO.OO..   O...O..
      ..OOOO.   ..OOOO.   .O.....   .OO....   OOOO...
      .......   ...OO..   ..O..O.   .......   .......
  )"));
}

TEST(TheHeavyweightSpaceship, MovesTwoLeftInFourTicks) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      .....OO..   .........   .........   .........   ...OO....
      ...O....O   .........   .........   ..OOOO...   .O....O..
      ..O......   ..OO.....   .OOOOOO..   .OOOOOO..   O........
      ..O.....O   .OO.OOOO.   .O.....O.   OO.OOOO..   O.....O..
      ..OOOOOO.   ..OOOOOO.   .O.......   .OO......   OOOOOO...
      .........   ...OOOO..   ..O....O.   .........   .........
      .........   .........   ....OO...   .........   .........
  )"));
}

}  // namespace
}  // namespace life
