#include "../designs.hpp"

namespace contract {
namespace {

using design::Brain;

Brain after(int ticks, const Brain& brain, Board board, Edge edge) {
  if (ticks == 0) {
    return brain;
  }
  Brain next{.dying = brain.firing};
  for (const auto& [point, neighbours] : neighbour_counts(brain.firing, board, edge)) {
    if (neighbours == 2 && !brain.firing.contains(point) && !brain.dying.contains(point)) {
      next.firing.insert(point);
    }
  }
  return after(ticks - 1, next, board, edge);
}

template <typename Design>
class BriansBrain : public testing::Test {};

TYPED_TEST_SUITE(BriansBrain, design::Designs, );

TYPED_TEST(BriansBrain, MovesAShipOneCellATick) {
  const auto ship = [](int row) { return Brain{drawn("OO", {row, 2}), drawn("OO", {row - 1, 2})}; };
  EXPECT_EQ(TypeParam::brians_brain(ship(1), fixed_board().value_or(Board{9, 6}), 5), ship(6));
}

TYPED_TEST(BriansBrain, LetsTheLastCellFinishDying) {
  EXPECT_EQ(TypeParam::brians_brain({drawn("O")}, fixed_board().value_or(Board{3, 3}), 2), Brain{});
}

TYPED_TEST(BriansBrain, RunsRandomSoups) {
  for (const auto& [name, firing, board, ticks] : soups()) {
    Brain seed{firing, soup(board, 100)};
    std::erase_if(seed.dying, [&seed](Point point) { return seed.firing.contains(point); });
    EXPECT_TRUE(TypeParam::brians_brain(seed, board, ticks) ==
                after(ticks, seed, board, edge_of(TypeParam::extent())))
        << name;
  }
}

}  // namespace
}  // namespace contract
