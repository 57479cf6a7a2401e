// What the code does today. Keep this stage passing while you make it cheaper.
#include <set>

#include "generation.hpp"
#include "kit/picture.hpp"

namespace {

kit::Picture after(const kit::Picture& now, const Rule& rule) {
  Generation seed;
  for (const auto [row, column] : now.living()) {
    seed = seed.with({Row{row}, Column{column}});
  }
  const auto next = seed.next(rule);
  std::set<kit::Spot> living;
  for (int row = 0; row < now.height(); ++row) {
    for (int column = 0; column < now.width(); ++column) {
      if (next.at({Row{row}, Column{column}}) == Cell::alive) {
        living.insert({row, column});
      }
    }
  }
  return kit::Picture{living};
}

TEST(Life, MovesAGlider) {
  EXPECT_TRUE(
      kit::looks_like(after(kit::Picture{".O. ..O OOO ..."}, Rule::conway()), "... O.O .OO .O."));
}

TEST(Life, FollowsTheRuleThatItIsGiven) {
  const Rule rule{{Neighbours::two}, {Neighbours::none}};

  EXPECT_TRUE(kit::looks_like(after(kit::Picture{"O.O..OO"}, rule), "OOO...."));
}

TEST(Life, TellsFarPlacesApart) {
  const Position far{Row{1 << 24}, Column{1 << 24}};
  const auto generation = Generation{}.with(far);

  EXPECT_TRUE(generation.at(far) == Cell::alive);
  EXPECT_TRUE(generation.at({Row{0}, Column{0}}) == Cell::dead);
}

TEST(AGeneration, IsNotChangedByMakingAnother) {
  const Position origin{Row{0}, Column{0}};
  const Generation empty;

  EXPECT_TRUE(empty.with(origin).at(origin) == Cell::alive);
  EXPECT_TRUE(empty.at(origin) == Cell::dead);
}

}  // namespace
