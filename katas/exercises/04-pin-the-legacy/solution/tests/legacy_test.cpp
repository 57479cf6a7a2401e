#include <stdexcept>

#include "boards.hpp"

TEST(ANewBoard, Is200By200UnlessToldOtherwise) {
  const auto board = make_board();
  EXPECT_EQ(board.rows, 200);
  EXPECT_EQ(board.cols, 200);
}

TEST(ANewBoard, RefusesToHaveNoCells) {
  EXPECT_THROW(make_board(0, 3), std::invalid_argument);
  EXPECT_THROW(make_board(3, 0), std::invalid_argument);
}

// Surprising: the caller is not told.
TEST(SettingACell, DoesNothingOffTheBoard) {
  auto board = make_board(3, 3);
  set_cell(board, 1, 3, true);
  set_cell(board, -1, 1, true);
  EXPECT_TRUE(kit::looks_like(picture_of(board), "... ... ..."));
}

// Between them, these births and survivals depend on a neighbour in each of the eight directions.
TEST(OneStep, JudgesEveryCellOnTheOldGeneration) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_step, R"(
      .....   .....   .....
      .....   ..O..   .....
      .OOO.   ..O..   .OOO.
      .....   ..O..   .....
      .....   .....   .....
  )"));
}

TEST(OneStep, SparesACellWithThreeNeighboursButNotOneWithFour) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_step, R"(
      .....   .....
      ..O..   .OOO.
      .OOO.   .O.O.
      ..O..   .OOO.
      .....   .....
  )"));
}

TEST(OneStep, GivesNoBirthAtSix) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_step, R"(
      .....   .....
      .....   ..O..
      .OOO.   ..O..
      .....   .....
      .OOO.   ..O..
      .....   ..O..
      .....   .....
  )"));
}

TEST(TheEdge, IsComputedButNothingIsBornBeyondIt) {
  EXPECT_TRUE(kit::evolves_as_drawn(one_step, R"(
      .OOO.   ..O..
      .....   ..O..
      .....   .....
      .....   .....
  )"));
}

// Surprising: the step that finds nothing to do is counted.
TEST(Running, TakesOneStepToNoticeAStillLife) {
  auto board = board_from("OO OO");
  EXPECT_EQ(run(board, 100), 1);
}

TEST(Running, TakesAnOscillatorToTheLimit) {
  auto board = board_from("... OOO ...");
  EXPECT_EQ(run(board, 7), 7);
  EXPECT_TRUE(kit::looks_like(picture_of(board), ".O. .O. .O."));
}
