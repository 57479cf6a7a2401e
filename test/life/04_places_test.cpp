#include <gmock/gmock.h>

#include <set>
#include <type_traits>
#include <utility>

#include "life/coordinate.hpp"
#include "life/neighbourhood.hpp"
#include "life/position.hpp"
#include "life/support/picture.hpp"

namespace life {
namespace {

template <typename Left, typename Right>
concept Addable = requires(Left left, Right right) { left + right; };

static_assert(!Addable<Row, Row>);
static_assert(std::is_constructible_v<Position, Row, Column>);
static_assert(!std::is_constructible_v<Position, Column, Row>);
static_assert(!std::is_constructible_v<Position, int, int>);

TEST(APosition, StepsInFourDirections) {
  EXPECT_EQ(position_at(5, 8).above(), position_at(4, 8));
  EXPECT_EQ(position_at(5, 8).below(), position_at(6, 8));
  EXPECT_EQ(position_at(5, 8).left(), position_at(5, 7));
  EXPECT_EQ(position_at(5, 8).right(), position_at(5, 9));
}

TEST(APosition, SortsInReadingOrder) {
  EXPECT_LT(position_at(0, 0), position_at(0, 1));
  EXPECT_LT(position_at(0, 9), position_at(1, 0));
}

TEST(APosition, RevealsItsRowAndThenItsColumnToAReader) {
  const auto as_pair = [](auto row, auto column) { return std::pair{row, column}; };
  EXPECT_THAT(Position(Row{5}, Column{-8}).reveal_to(as_pair), testing::Pair(5, -8));
}

TEST(APosition, HashesUnlikeThePositionsAroundIt) {
  std::set<std::size_t> hashes;
  for (const auto position : drawn("OOO OOO OOO")) {
    hashes.insert(std::hash<Position>{}(position));
  }
  EXPECT_EQ(hashes.size(), 9U);
}

TEST(ANeighbourhood, IsTheRingAroundItsCentre) {
  const auto ring = drawn(R"(
      OOO
      O.O
      OOO
  )");
  EXPECT_EQ(Generation{Neighbourhood{position_at(1, 1)}}, ring);
}

}  // namespace
}  // namespace life
