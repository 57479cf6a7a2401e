#include <gtest/gtest.h>

#include "life/tick.hpp"

namespace life {
namespace {

TEST(Tick, KillsALoneCell) {
  EXPECT_EQ(tick({{0, 0}}), Cells{});
}

TEST(Tick, MakesNothingFromNothing) {
  EXPECT_EQ(tick({}), Cells{});
}

TEST(Tick, KeepsTheMiddleOfADiagonal) {
  EXPECT_EQ(tick({{0, 0}, {1, 1}, {2, 2}}), (Cells{{1, 1}}));
}

TEST(Tick, KeepsTheMiddleOfTheOtherDiagonal) {
  EXPECT_EQ(tick({{0, 2}, {1, 1}, {2, 0}}), (Cells{{1, 1}}));
}

}  // namespace
}  // namespace life
