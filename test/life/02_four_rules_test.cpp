#include <gmock/gmock.h>

#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
namespace {

using testing::Not;

// Each seed is three by three, and each rule speaks of the cell in its centre.
MATCHER(HasALiveCentre, "") {
  return arg.contains({1, 1});
}

TEST(UnderPopulation, KillsACellWithOneNeighbour) {
  const auto seed = drawn(R"(
      ...
      OO.
      ...
  )");
  EXPECT_THAT(tick(seed), Not(HasALiveCentre()));
}

TEST(Survival, KeepsACellWithTwoNeighbours) {
  const auto seed = drawn(R"(
      ...
      OOO
      ...
  )");
  EXPECT_THAT(tick(seed), HasALiveCentre());
}

TEST(Survival, KeepsACellWithThreeNeighbours) {
  const auto seed = drawn(R"(
      OO.
      OO.
      ...
  )");
  EXPECT_THAT(tick(seed), HasALiveCentre());
}

TEST(OverPopulation, KillsACellWithFourNeighbours) {
  const auto seed = drawn(R"(
      O.O
      .O.
      O.O
  )");
  EXPECT_THAT(tick(seed), Not(HasALiveCentre()));
}

TEST(Reproduction, BringsADeadCellWithThreeNeighboursToLife) {
  const auto seed = drawn(R"(
      OO.
      O..
      ...
  )");
  EXPECT_THAT(tick(seed), HasALiveCentre());
}

TEST(ADeadCell, StaysDeadWithTwoNeighbours) {
  const auto seed = drawn(R"(
      O..
      ...
      ..O
  )");
  EXPECT_THAT(tick(seed), Not(HasALiveCentre()));
}

}  // namespace
}  // namespace life
