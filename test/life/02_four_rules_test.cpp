#include <gmock/gmock.h>

#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
namespace {

// Each seed is three by three, and each rule speaks of the cell in its centre.
MATCHER(HasALiveCentre, "") {
  return arg.contains({1, 1});
}

TEST(Survival, KeepsACellWithThreeNeighbours) {
  const auto seed = drawn(R"(
      OO.
      OO.
      ...
  )");
  EXPECT_THAT(tick(seed), HasALiveCentre());
}

}  // namespace
}  // namespace life
