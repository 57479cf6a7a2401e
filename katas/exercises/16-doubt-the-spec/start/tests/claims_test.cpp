#include "experiment.hpp"

// The ends of the row die, and by claim 1 nothing can be born above or below it.
TEST(Claim1, ARowStaysInsideItsRectangle) {
  const kit::Picture row{R"(
      ...
      OOO
      ...
  )"};
  EXPECT_TRUE(kit::looks_like(after(1, row), R"(
      ...
      .O.
      ...
  )"));
}
