#include "world.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace functional {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Pair;
using testing::SizeIs;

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

}  // namespace
}  // namespace functional
