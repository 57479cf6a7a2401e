#include <gmock/gmock.h>

#include "life/coordinate.hpp"
#include "life/support/picture.hpp"

namespace life {
namespace {

TEST(TwoRows, AreADistanceApart) {
  EXPECT_EQ(Row{7} - Row{4}, Distance{3});
  EXPECT_EQ(Row{4} - Row{7}, Distance{-3});
}

}  // namespace
}  // namespace life
