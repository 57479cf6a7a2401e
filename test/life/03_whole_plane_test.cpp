#include <gtest/gtest.h>

#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
namespace {

TEST(ThePlane, GoesOnAboveAndLeftOfTheOrigin) {
  const Generation row{{-5, -8}, {-5, -7}, {-5, -6}};
  const Generation column{{-6, -7}, {-5, -7}, {-4, -7}};
  EXPECT_EQ(tick(row), column);
}

TEST(ThePlane, HoldsCellsThatAreFarApart) {
  const int far = 2'000'000'000;
  const Generation rows{{-far, -1}, {-far, 0}, {-far, 1}, {0, far - 1}, {0, far}, {0, far + 1}};
  const Generation columns{{-far - 1, 0}, {-far, 0}, {-far + 1, 0}, {-1, far}, {0, far}, {1, far}};
  EXPECT_EQ(tick(rows), columns);
}

// Updated in place, in reading order, the birth at the top would keep the left-hand cell alive.
TEST(Tick, MakesBirthsAndDeathsAtTheSameMoment) {
  const auto seed = drawn(R"(
      ...
      OOO
      ...
  )");
  const auto next = drawn(R"(
      .O.
      .O.
      .O.
  )");
  EXPECT_EQ(tick(seed), next);
}

TEST(Tick, LeavesItsInputAlone) {
  auto seed = drawn("OOO");
  EXPECT_NE(tick(seed), drawn("OOO"));
  EXPECT_EQ(seed, drawn("OOO"));
}

}  // namespace
}  // namespace life
