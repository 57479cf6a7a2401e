#include "drawn.hpp"

TEST(ALiveCell, DiesWithNoNeighbours) {
  const auto patch = drawn(R"(
      ...
      .O.
      ...
  )");
  EXPECT_EQ(next_state(patch), Cell::dead);
}

// Your next test goes here. Which patch does the code get wrong now?
