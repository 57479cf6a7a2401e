#include <gmock/gmock.h>

#include <set>
#include <stdexcept>
#include <type_traits>

#include "life/rule.hpp"
#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

static_assert(std::is_constructible_v<Rule, Birth, Survival>);
static_assert(!std::is_constructible_v<Rule, Survival, Birth>);

TEST(HighLife, AlsoGivesBirthAtSixNeighbours) {
  const Rule high_life{Birth{3_neighbours, 6_neighbours}, Survival{2_neighbours, 3_neighbours}};
  const auto seed = drawn(R"(
      .....
      .OOO.
      .....
      .OOO.
      .....
  )");
  const auto next = drawn(R"(
      ..O..
      ..O..
      ..O..
      ..O..
      ..O..
  )");
  EXPECT_EQ(tick(seed, high_life), next);
}

TEST(ARuleWithoutSurvival, KillsEvenABlock) {
  const Rule no_survival{Birth{3_neighbours}, Survival{}};
  EXPECT_EQ(tick(drawn("OO OO"), no_survival), Generation{});
}

TEST(ARuleWithSurvivalAtZero, KeepsALoneCell) {
  const Rule hermits{Birth{3_neighbours}, Survival{0_neighbours}};
  EXPECT_EQ(tick(drawn("O"), hermits), drawn("O"));
}

TEST(ARule, RefusesBirthAtZeroBecauseItWouldFillThePlane) {
  EXPECT_THAT([] { return Rule(Birth{0_neighbours, 3_neighbours}, Survival{}); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("fill the infinite plane")));
}

TEST(ARule, EqualsAnotherWithTheSameCounts) {
  EXPECT_EQ(Rule(Birth{3_neighbours}, Survival{3_neighbours, 2_neighbours}), Rule::conway());
  EXPECT_NE(Rule(Birth{3_neighbours}, Survival{2_neighbours}), Rule::conway());
  EXPECT_NE(Rule(Birth{4_neighbours}, Survival{2_neighbours, 3_neighbours}), Rule::conway());
}

TEST(ARule, CanBeMadeFromCountsGatheredAtRunTime) {
  const std::set birth{3_neighbours};
  const std::set survival{2_neighbours, 3_neighbours};
  EXPECT_EQ(Rule(Birth{birth}, Survival{survival}), Rule::conway());
}

TEST(ANeighbourCount, RunsFromZeroToEight) {
  EXPECT_THROW(NeighbourCount{-1}, std::out_of_range);
  EXPECT_NO_THROW(NeighbourCount{0});
  EXPECT_NO_THROW(NeighbourCount{8});
  EXPECT_THROW(NeighbourCount{9}, std::out_of_range);
}

TEST(ANeighbourCount, DoesNotWrapRoundToASmallNumber) {
  EXPECT_THROW(4'294'967'299_neighbours, std::out_of_range);
}

}  // namespace
}  // namespace life
