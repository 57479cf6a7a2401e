#include "kit/picture.hpp"

namespace kit {
namespace {

using testing::HasSubstr;

Picture unchanged(const Picture& picture) {
  return picture;
}

TEST(APicture, EqualsAnotherWithMoreDeadSpaceButNotOneThatHasMoved) {
  EXPECT_EQ(Picture{"O"}, Picture{"O. .."});
  EXPECT_NE(Picture{"O"}, Picture{".O"});
}

TEST(APicture, RefusesAZeroForAnO) {
  EXPECT_THROW(Picture{".0."}, std::invalid_argument);
}

TEST(AWrongPicture, IsDrawnAsExpectedActualAndDifference) {
  EXPECT_THAT(looks_like(Picture{"OO."}, ".OO").message(),
              HasSubstr("    expected   actual     difference\n"
                        "    .OO        OO.        +.-\n"));
}

TEST(AWrongPicture, ShowsCellsBeyondTheTopLeft) {
  EXPECT_THAT(looks_like(Picture{std::set<Spot>{{-1, -2}}}, "O").message(),
              HasSubstr("The top left is row -1, column -2."));
}

TEST(AFilmstrip, FailsAtItsFirstWrongFrame) {
  EXPECT_TRUE(evolves_as_drawn(unchanged, "O O"));
  EXPECT_THAT(evolves_as_drawn(unchanged, "O O\n\n. .").message(),
              HasSubstr("generation 2 is wrong"));
  EXPECT_FALSE(evolves_as_drawn(unchanged, "O"));
}

}  // namespace
}  // namespace kit
