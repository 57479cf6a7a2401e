#include <gtest/gtest.h>

#include <cstdint>

#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
namespace {

TEST(ThePlane, GoesOnAboveAndLeftOfTheOrigin) {
  const Generation row{position_at(-5, -8), position_at(-5, -7), position_at(-5, -6)};
  const Generation column{position_at(-6, -7), position_at(-5, -7), position_at(-4, -7)};
  EXPECT_EQ(tick(row), column);
}

TEST(ThePlane, HoldsCellsThatAreFarApart) {
  const int far = 2'000'000'000;
  const Generation rows{position_at(-far, -1),   position_at(-far, 0), position_at(-far, 1),
                        position_at(0, far - 1), position_at(0, far),  position_at(0, far + 1)};
  const Generation columns{position_at(-far - 1, 0), position_at(-far, 0), position_at(-far + 1, 0),
                           position_at(-1, far),     position_at(0, far),  position_at(1, far)};
  EXPECT_EQ(tick(rows), columns);
}

TEST(ThePlane, DoesNotEndAtThirtyTwoBits) {
  const auto edge = std::int64_t{1} << 31;
  const Generation row{position_at(edge, edge - 1), position_at(edge, edge),
                       position_at(edge, edge + 1)};
  const Generation column{position_at(edge - 1, edge), position_at(edge, edge),
                          position_at(edge + 1, edge)};
  EXPECT_EQ(tick(row), column);
  EXPECT_NE(position_at(2 * edge, 0), position_at(0, 0));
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

}  // namespace
}  // namespace life
