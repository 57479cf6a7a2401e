#include "kit/adapter.hpp"

TEST(ASeedThatYouHaveNotSeen, GlidesLikeAnyGlider) {
  EXPECT_TRUE(kit::evolves_as_drawn(next_generation, R"(
      .O..   ....   ....   ....   ....
      ..O.   O.O.   ..O.   .O..   ..O.
      OOO.   .OO.   O.O.   ..OO   ...O
      ....   .O..   .OO.   .OO.   .OOO
  )"));
}

TEST(ASeedThatYouHaveNotSeen, GrowsPastTheTopOfItsPicture) {
  const kit::Picture column{std::set<kit::Spot>{{-1, 1}, {0, 1}, {1, 1}}};
  EXPECT_TRUE(kit::looks_like(next_generation(kit::Picture{"OOO"}), column));
}
