#include <gmock/gmock.h>

#include <string>

#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
namespace {

using testing::Conditional;
using testing::Not;

// Each seed is three by three, and each rule speaks of the cell in its centre.
MATCHER(HasALiveCentre, "") {
  return arg.at(position_at(1, 1)).is_alive();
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

// The centre as given, with its first `neighbours` neighbours alive.
std::string surrounded(char centre, std::size_t neighbours) {
  const auto ring = std::string(neighbours, 'O') + std::string(8 - neighbours, '.');
  return ring.substr(0, 3) + '\n' + ring[3] + centre + ring[4] + '\n' + ring.substr(5);
}

void expect_fates(char centre, const std::string& fate_by_count) {
  for (std::size_t neighbours = 0; neighbours <= 8; ++neighbours) {
    const auto seed = surrounded(centre, neighbours);
    const bool lives = fate_by_count.at(neighbours) == 'O';
    EXPECT_THAT(tick(drawn(seed)), Conditional(lives, HasALiveCentre(), Not(HasALiveCentre())))
        << "from the seed\n"
        << seed;
  }
}

TEST(EveryCount, DecidesTheFateOfALiveCell) {
  // neighbours:     012345678
  expect_fates('O', "..OO.....");
}

TEST(EveryCount, DecidesTheFateOfADeadCell) {
  // neighbours:     012345678
  expect_fates('.', "...O.....");
}

}  // namespace
}  // namespace life
