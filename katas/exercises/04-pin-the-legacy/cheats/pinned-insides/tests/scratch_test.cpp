#include <gtest/gtest.h>

#include "board.hpp"

TEST(TheScratchSpace, HoldsThePreviousGeneration) {
  auto board = double_buffer::make_board(1, 1);
  set_cell(board, 0, 0, true);
  step(board);
  EXPECT_TRUE(board.next.front());
}
