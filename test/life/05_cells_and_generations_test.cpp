#include <gmock/gmock.h>

#include <concepts>
#include <string>
#include <utility>
#include <vector>

#include "life/cell.hpp"
#include "life/generation.hpp"
#include "life/neighbourhood.hpp"
#include "life/support/picture.hpp"

namespace life {
namespace {

using testing::ElementsAre;

// Immutable means private fields and const methods. Const fields would forbid `now = tick(now)`.
static_assert(std::regular<Generation>);
static_assert(std::copyable<Cell> && std::copyable<Position> && std::copyable<Neighbourhood> &&
              std::copyable<Rule>);
static_assert(std::same_as<decltype(*std::declval<Generation&>().begin()), const Position&>);

static_assert(std::constructible_from<Generation, std::vector<Position>>);
static_assert(!std::constructible_from<Generation, std::vector<int>>);
static_assert(!std::constructible_from<Generation, std::string>);

TEST(ACell, FollowsTheHalfOfTheRuleThatAppliesToIt) {
  const Rule rule{Birth{1_neighbours}, Survival{5_neighbours}};
  EXPECT_EQ(Cell::dead().next(1_neighbours, rule), Cell::alive());
  EXPECT_EQ(Cell::dead().next(5_neighbours, rule), Cell::dead());
  EXPECT_EQ(Cell::alive().next(1_neighbours, rule), Cell::dead());
  EXPECT_EQ(Cell::alive().next(5_neighbours, rule), Cell::alive());
}

TEST(AGeneration, HasACellAtEveryPosition) {
  const Generation generation{position_at(2, 3)};
  EXPECT_EQ(generation.at(position_at(2, 3)), Cell::alive());
  EXPECT_EQ(generation.at(position_at(3, 2)), Cell::dead());
}

TEST(AGeneration, CountsTheLivingInANeighbourhoodButNotItsCentre) {
  const auto generation = drawn(R"(
      O..O
      .O.O
      .OO.
  )");
  EXPECT_EQ(generation.living_in(Neighbourhood{position_at(1, 1)}), 3_neighbours);
}

TEST(AGeneration, ListsEachLivePositionOnceInReadingOrder) {
  const Generation generation{position_at(1, 0), position_at(0, 5), position_at(1, 0),
                              position_at(0, -1)};
  EXPECT_THAT(std::vector(generation.begin(), generation.end()),
              ElementsAre(position_at(0, -1), position_at(0, 5), position_at(1, 0)));
}

TEST(AGeneration, EqualsAnotherWithTheSameCellsInTheSamePlaces) {
  const Generation generation{position_at(0, 1), position_at(0, 0)};
  EXPECT_EQ(generation, drawn("OO"));
  EXPECT_NE(generation, drawn(".OO"));
}

}  // namespace
}  // namespace life
