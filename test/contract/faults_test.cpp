#include "kit/contract/examples.hpp"
#include "kit/contract/trials.hpp"

// The contract is only worth what it catches. Each test here is a mistake that people make.
namespace contract {
namespace {

constexpr Reference plane{Edge::absent};
constexpr Reference bounded{Edge::cut_off};

// Runs on the plane, and after each tick forgets the cells that the test picks.
Advance losing(bool (*is_lost)(Point)) {
  return [is_lost](Cells cells, Board board, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      cells = plane(cells, board, 1);
      std::erase_if(cells, is_lost);
    }
    return cells;
  };
}

TEST(TheReference, RunsEveryExampleAsDrawn) {
  for (const auto& [name, seed, ticks, outcome] : examples) {
    EXPECT_TRUE(ends_with(drawn(outcome), plane, {name, drawn(seed), {}, ticks}));
  }
}

TEST(TheReference, CutsOffOrJoinsABorder) {
  const Trial blinker{"a blinker along the top", drawn(".OOO."), {5, 5}, 1};
  EXPECT_TRUE(ends_with(drawn("O O O", {-1, 2}), plane, blinker));
  EXPECT_TRUE(ends_with(drawn("O O", {0, 2}), bounded, blinker));
  EXPECT_TRUE(ends_with(drawn("O O . . O", {0, 2}), Reference{Edge::joined}, blinker));
}

TEST(TheContract, CatchesOneWrongFate) {
  const auto survives_eight = [](bool is_alive, int neighbours) {
    return conway(is_alive, neighbours) || (is_alive && neighbours == 8);
  };
  EXPECT_FALSE(agree(Reference{Edge::absent, survives_eight}, plane, every_patch()));
}

TEST(TheContract, CatchesABorderThatWrapsOrIsNotThere) {
  EXPECT_FALSE(agree(Reference{Edge::joined}, bounded, on_each_border()));
  EXPECT_FALSE(agree(plane, bounded, on_each_border()));
}

TEST(TheContract, CatchesALoopThatSkipsTheFirstRow) {
  const auto skipping = losing([](Point point) { return point.row < 1; });
  EXPECT_FALSE(agree(skipping, bounded, in_each_corner()));
}

TEST(TheContract, CatchesRowsMistakenForColumns) {
  const auto swapped = [](const Cells& seed, Board board, int ticks) {
    return bounded(seed, {board.columns, board.rows}, ticks);
  };
  EXPECT_FALSE(agree(swapped, bounded, soups()));
}

TEST(TheContract, CatchesAPlaneThatIsOnlyALargeBoard) {
  const auto fenced = losing([](Point point) { return point.column < -100; });
  EXPECT_FALSE(agree(fenced, plane, long_flights()));
}

TEST(TheContract, CatchesCoordinatesOfSixteenBits) {
  const auto narrow = losing([](Point point) { return point.row > 32'767; });
  EXPECT_FALSE(agree(narrow, plane, far_from_the_origin(design::Extent::unbounded)));
}

TEST(TheContract, CatchesATickThatNobodyAskedFor) {
  const auto eager = [](const Cells& seed, Board board, int ticks) {
    return plane(seed, board, std::max(ticks, 1));
  };
  EXPECT_FALSE(agree(eager, plane, soups()));
}

}  // namespace
}  // namespace contract
