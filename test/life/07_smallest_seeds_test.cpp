#include "life/support/filmstrip.hpp"

namespace life {
namespace {

TEST(NoCells, StayNone) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ...   ...
      ...   ...
      ...   ...
  )"));
}

TEST(OneCell, Dies) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ...   ...
      .O.   ...
      ...   ...
  )"));
}

TEST(TwoCells, Die) {
  EXPECT_TRUE(evolves_as_drawn(R"(
      ..   ..
      OO   ..
      ..   ..
  )"));
}

}  // namespace
}  // namespace life
