#include <set>

#include "kit/picture.hpp"
#include "neighbourhood.hpp"

namespace {

// Marks what the neighbourhood contains, in a window of five by five.
kit::Picture members_of(const Neighbourhood& neighbourhood, Position top_left) {
  std::set<kit::Spot> members;
  for (int down = 0; down < 5; ++down) {
    for (int right = 0; right < 5; ++right) {
      if (neighbourhood.contains(top_left.moved(down, right))) {
        members.insert({down, right});
      }
    }
  }
  return kit::Picture{members};
}

constexpr auto ring = R"(
    .....
    .OOO.
    .O.O.
    .OOO.
    .....
)";

TEST(ANeighbourhood, IsTheEightPositionsThatTouchItsCentre) {
  const Neighbourhood neighbourhood{Position{12, 32}};
  EXPECT_TRUE(kit::looks_like(members_of(neighbourhood, Position{10, 30}), ring));
}

TEST(ANeighbourhood, HasTheSameShapeAtTheOrigin) {
  const Neighbourhood neighbourhood{Position{0, 0}};
  EXPECT_TRUE(kit::looks_like(members_of(neighbourhood, Position{-2, -2}), ring));
}

TEST(Neighbourhoods, AreEqualWhenTheirCentresAre) {
  const Neighbourhood neighbourhood{Position{1, 2}};
  EXPECT_TRUE(neighbourhood == Neighbourhood(Position{1, 2}));
  EXPECT_FALSE(neighbourhood == Neighbourhood(Position{2, 1}));
}

}  // namespace
