#include "boards.hpp"

// A block never changes, so there should be no steps to take. Should there?
TEST(Running, ABlockReturnsSomething) {
  auto board = board_from(R"(
      OO
      OO
  )");
  EXPECT_EQ(run(board, 100), 0);
}
