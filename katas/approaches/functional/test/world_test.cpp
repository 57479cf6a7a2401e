#include "world.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace functional {
namespace {

using testing::ElementsAre;

std::vector<int> counts_that_give_life(bool alive) {
  std::vector<int> counts;
  for (int count = 0; count <= 8; ++count) {
    if (lives_next(alive, count)) {
      counts.push_back(count);
    }
  }
  return counts;
}

TEST(LivesNext, KeepsALiveCellAtTwoOrThree) {
  EXPECT_THAT(counts_that_give_life(true), ElementsAre(2, 3));
}

TEST(LivesNext, WakesADeadCellAtThree) {
  EXPECT_THAT(counts_that_give_life(false), ElementsAre(3));
}

}  // namespace
}  // namespace functional
