#include <gtest/gtest.h>

#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
namespace {

TEST(ThePlane, GoesOnAboveAndLeftOfTheOrigin) {
  const Cells row{{-5, -8}, {-5, -7}, {-5, -6}};
  const Cells column{{-6, -7}, {-5, -7}, {-4, -7}};
  EXPECT_EQ(tick(row), column);
}

TEST(ThePlane, HoldsCellsThatAreFarApart) {
  const int far = 2'000'000'000;
  const Cells rows{{-far, -1}, {-far, 0}, {-far, 1}, {0, far - 1}, {0, far}, {0, far + 1}};
  const Cells columns{{-far - 1, 0}, {-far, 0}, {-far + 1, 0}, {-1, far}, {0, far}, {1, far}};
  EXPECT_EQ(tick(rows), columns);
}

}  // namespace
}  // namespace life
