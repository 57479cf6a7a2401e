// The game as it is today. These pass already, and should after every step that you take.
#include "kit/adapter.hpp"

TEST(PlainLife, ADiagonalDwindlesAway) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      O...   ....   ....
      .O..   .O..   ....
      ..O.   ..O.   ....
      ...O   ....   ....
  )"));
}

TEST(PlainLife, AToadBreathes) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ....   ..O.   ....
      .OOO   O..O   .OOO
      OOO.   O..O   OOO.
      ....   .O..   ....
  )"));
}

TEST(PlainLife, ABeaconFlashes) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      OO..   OO..   OO..
      O...   OO..   O...
      ...O   ..OO   ...O
      ..OO   ..OO   ..OO
  )"));
}

TEST(PlainLife, ThePlaneHasNoEdge) {
  const kit::Picture row{std::set<kit::Spot>{{1, -1}, {1, 0}, {1, 1}}};
  EXPECT_TRUE(kit::looks_like(next_generation(kit::Picture{"O O O"}), row));
}
