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

}  // namespace
}  // namespace life
