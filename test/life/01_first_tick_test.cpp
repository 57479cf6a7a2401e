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

}  // namespace
}  // namespace life
