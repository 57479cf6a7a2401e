// The plane has no edge: rows and columns go on in both directions, below zero too.
#include <set>

#include "any_life.inc"

namespace {

kit::Picture moved(const kit::Picture& picture, int down, int right) {
  std::set<kit::Spot> spots;
  for (const auto [row, column] : picture.living()) {
    spots.insert({row + down, column + right});
  }
  return kit::Picture{spots};
}

kit::Picture after(int ticks, kit::Picture picture) {
  for (int tick = 0; tick < ticks; ++tick) {
    picture = next_generation(picture);
  }
  return picture;
}

}  // namespace

TEST(Plane, LifeSpreadsAboveAndBelowItsPicture) {
  EXPECT_TRUE(kit::looks_like(after(1, kit::Picture{"OOO"}), moved(kit::Picture{"O O O"}, -1, 1)));
}

TEST(Plane, LifeSpreadsLeftAndRightOfItsPicture) {
  EXPECT_TRUE(kit::looks_like(after(1, kit::Picture{"O O O"}), moved(kit::Picture{"OOO"}, 1, -1)));
}

TEST(Plane, AGliderCrossesTheOrigin) {
  const kit::Picture glider{"OOO O.. .O."};
  EXPECT_TRUE(kit::looks_like(after(20, glider), moved(glider, -5, -5)));
}

TEST(Plane, AGliderFliesFarFromTheOrigin) {
  const auto glider = moved(kit::Picture{".O. ..O OOO"}, -100'000, 100'000);
  EXPECT_TRUE(kit::looks_like(after(4, glider), moved(glider, 1, 1)));
}
