// What holds in any Game of Life, whatever happens at its edge. These tests are included, and not
// a stage of their own, so that each save links one program.
#include <bitset>
#include <string>

#include "kit/adapter.hpp"

TEST(Life, ACellWithFewerThanTwoNeighboursDies) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ....   ....
      .OO.   ....
      ....   ....
      ....   ....
  )"));
}

TEST(Life, ACellWithTwoOrThreeNeighboursSurvives) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .....   .....
      .OO..   .OO..
      .O.O.   .O.O.
      ..OO.   ..OO.
      .....   .....
  )"));
}

TEST(Life, ACellWithMoreThanThreeNeighboursDies) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .....   .....
      ..O..   .OOO.
      .OOO.   .O.O.
      ..O..   .OOO.
      .....   .....
  )"));
}

TEST(Life, ADeadCellWithThreeNeighboursIsBorn) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ....   ....
      .OO.   .OO.
      .O..   .OO.
      ....   ....
  )"));
}

TEST(Life, AllCellsChangeAtOnce) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .....   .....   .....
      .....   ..O..   .....
      .OOO.   ..O..   .OOO.
      .....   ..O..   .....
      .....   .....   .....
  )"));
}

TEST(Life, AGliderGlides) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      ......   ......   ......   ......   ......
      ..O...   ......   ......   ......   ......
      ...O..   .O.O..   ...O..   ..O...   ...O..
      .OOO..   ..OO..   .O.O..   ...OO.   ....O.
      ......   ..O...   ..OO..   ..OO..   ..OOO.
      ......   ......   ......   ......   ......
  )"));
}

TEST(Life, TheRulesHoldInAll512Neighbourhoods) {
  for (unsigned number = 0; number < 512; ++number) {
    const std::bitset<9> cells{number};
    const kit::Picture seed{cells.to_string('.', 'O').insert(6, " ").insert(3, " ")};
    const bool alive = seed.is_alive(1, 1);
    const auto neighbours = cells.count() - (alive ? 1 : 0);
    const bool lives = neighbours == 3 || (alive && neighbours == 2);
    ASSERT_TRUE(next_generation(seed).is_alive(1, 1) == lives)
        << "the middle cell should be " << (lives ? "alive" : "dead") << " after"
        << testing::PrintToString(seed);
  }
}
