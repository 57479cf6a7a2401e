#include <gtest/gtest.h>

#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
namespace {

TEST(Tick, KillsALoneCell) {
  EXPECT_EQ(tick(drawn("O")), Generation{});
}

TEST(Tick, KeepsTheMiddleOfADiagonal) {
  const auto seed = drawn(R"(
      O..
      .O.
      ..O
  )");
  EXPECT_EQ(tick(seed), drawn("... .O. ..."));
}

TEST(Tick, KeepsTheMiddleOfTheOtherDiagonal) {
  const auto seed = drawn(R"(
      ..O
      .O.
      O..
  )");
  EXPECT_EQ(tick(seed), drawn("... .O. ..."));
}

}  // namespace
}  // namespace life
