#include "world.hpp"

#include <gmock/gmock.h>

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace functional {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Pair;
using testing::SizeIs;

// 'O' is alive, and the first mark is at row 0, column 0.
World drawn(std::initializer_list<std::string_view> rows) {
  World world;
  for (int row = 0; const auto marks : rows) {
    for (int column = 0; const char mark : marks) {
      if (mark == 'O') {
        world.insert({row, column});
      }
      ++column;
    }
    ++row;
  }
  return world;
}

std::vector<int> counts_that_give_life(bool alive) {
  std::vector<int> counts;
  for (int count = 0; count <= 8; ++count) {
    if (lives_next(alive, count)) {
      counts.push_back(count);
    }
  }
  return counts;
}

TEST(NeighbourCounts, AddUpWhereNeighbourhoodsOverlap) {
  const auto counts = neighbour_counts({{0, 0}, {0, 2}});
  EXPECT_THAT(counts, Contains(Pair(Cell{0, 1}, 2)));
  EXPECT_THAT(counts, Contains(Pair(Cell{0, 3}, 1)));
  EXPECT_THAT(counts, SizeIs(13));
}

TEST(LivesNext, KeepsALiveCellAtTwoOrThree) {
  EXPECT_THAT(counts_that_give_life(true), ElementsAre(2, 3));
}

TEST(LivesNext, WakesADeadCellAtThree) {
  EXPECT_THAT(counts_that_give_life(false), ElementsAre(3));
}

TEST(NextGeneration, TurnsARowOfThreeUpright) {
  EXPECT_EQ(next_generation({{1, 0}, {1, 1}, {1, 2}}), (World{{0, 1}, {1, 1}, {2, 1}}));
}

TEST(NextGeneration, KillsCellsWithFewerThanTwoNeighbours) {
  EXPECT_EQ(next_generation(drawn({"O..OO"})), World{});
}

TEST(NextGeneration, KillsACellWithFourNeighbours) {
  EXPECT_EQ(next_generation(drawn({".O.", "OOO", ".O."})), drawn({"OOO", "O.O", "OOO"}));
}

TEST(AWorld, GrowsIntoNegativeRows) {
  EXPECT_EQ(next_generation(drawn({"OOO"})), (World{{-1, 1}, {0, 1}, {1, 1}}));
}

TEST(AWorld, ReachesBeyondThirtyTwoBits) {
  const std::int64_t far = 5'000'000'000;
  const World next = next_generation({{far, 0}, {far, 1}, {far, 2}});
  ASSERT_THAT(next, SizeIs(3));
  EXPECT_EQ(next.begin()->first, far - 1);
}

TEST(AWorld, LetsAGliderFlyOn) {
  EXPECT_EQ(run(drawn({".O.", "..O", "OOO"}), 100).world,
            (World{{25, 26}, {26, 27}, {27, 25}, {27, 26}, {27, 27}}));
}

TEST(TheLoop, StopsAfterTheFirstStepThatChangesNothing) {
  const auto [world, steps] = run(drawn({"OO", "O."}), 100);
  EXPECT_EQ(world, drawn({"OO", "OO"}));
  EXPECT_EQ(steps, 2);
}

TEST(TheLoop, RunsAnOscillatorToTheLimit) {
  const auto [world, steps] = run(drawn({"...", "OOO", "..."}), 5);
  EXPECT_EQ(world, drawn({".O.", ".O.", ".O."}));
  EXPECT_EQ(steps, 5);
}

}  // namespace
}  // namespace functional
