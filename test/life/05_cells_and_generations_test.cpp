#include <gmock/gmock.h>

#include <concepts>
#include <string>
#include <utility>
#include <vector>

#include "life/cell.hpp"
#include "life/census.hpp"
#include "life/generation.hpp"
#include "life/neighbourhood.hpp"
#include "life/support/picture.hpp"

namespace life {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Pair;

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

TEST(AGeneration, JoinsTheLiveCellsOfAnother) {
  EXPECT_EQ(drawn("O.O ...").with(drawn(".OO O..")), drawn("OOO O.."));
}

auto entries_of(const Census& census) {
  return std::vector(census.begin(), census.end());
}

TEST(ACensus, CountsTheLiveNeighboursOfThePositionsAroundLiveCells) {
  const auto census = entries_of(Census{drawn("OO")});
  EXPECT_THAT(census, Contains(Pair(position_at(0, -1), 1_neighbours)));
  EXPECT_THAT(census, Contains(Pair(position_at(0, 0), 1_neighbours)));
  EXPECT_THAT(census, Contains(Pair(position_at(1, 0), 2_neighbours)));
}

TEST(ACensus, IncludesALiveCellThatHasNoNeighbours) {
  EXPECT_THAT(entries_of(Census{drawn("O")}), Contains(Pair(position_at(0, 0), 0_neighbours)));
}

TEST(ACensus, EqualsAnotherOfTheSameGeneration) {
  EXPECT_TRUE(Census{drawn("OO")} == Census{drawn("OO")});
  EXPECT_FALSE(Census{drawn("OO")} == Census{drawn("O O")});
}

TEST(ACensus, AsksForTheFateOfEachCellGivenItsCount) {
  const Census census{drawn("... OOO ...")};
  const auto only = [](Cell chosen, NeighbourCount count) {
    return [=](Cell cell, NeighbourCount neighbours) {
      return cell == chosen && neighbours == count ? Cell::alive() : Cell::dead();
    };
  };
  EXPECT_EQ(census.next_generation(only(Cell::alive(), 1_neighbours)), drawn("... O.O ..."));
  EXPECT_EQ(census.next_generation(only(Cell::dead(), 2_neighbours)), drawn("O.O ... O.O"));
}

TEST(ATally, HasACountAtEveryPosition) {
  const Tally tally{drawn("OO")};
  EXPECT_EQ(tally.at(position_at(1, 0)), 2_neighbours);
  EXPECT_EQ(tally.at(position_at(9, 9)), 0_neighbours);
}

}  // namespace
}  // namespace life
