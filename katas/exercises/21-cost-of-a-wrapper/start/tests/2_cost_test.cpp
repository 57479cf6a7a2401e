// What the code may cost. Nothing here is timed, so a slow machine gives the same answers.
#include <gtest/gtest.h>

#include <new>
#include <type_traits>

#include "generation.hpp"
#include "meters.hpp"

namespace {

TEST(TheMeters, SeeAnAllocationAndAConstant) {
  EXPECT_EQ(allocations_in([] { ::operator delete(::operator new(1)); }), 1);
  EXPECT_TRUE(is_true_while_compiling([] { return true; }));
  EXPECT_FALSE(is_true_while_compiling([] { return allocations_so_far >= 0; }));
}

TEST(Size, APositionIsNoLargerThanItsTwoNumbers) {
  EXPECT_LE(sizeof(Row), sizeof(int));
  EXPECT_LE(sizeof(Position), 2 * sizeof(int));
}

// Such a type can be passed in registers, and an array of them can be copied as one block.
TEST(Size, APositionIsCopiedAsPlainBytes) {
  EXPECT_TRUE(std::is_trivially_copyable_v<Position>);
}

TEST(Allocations, ANeighbourhoodNeedsNone) {
  EXPECT_EQ(allocations_in([] { return Neighbourhood{{Row{0}, Column{0}}}; }), 0);
}

TEST(Allocations, ARuleNeedsNone) {
  EXPECT_EQ(allocations_in([] { return Rule{{Neighbours::three}, {Neighbours::six}}; }), 0);
}

TEST(Allocations, ATickNeedsFewerThanTwoForEachLiveCell) {
  constexpr int population = 100;
  Generation blocks;
  for (int left = 0; left < population; left += 4) {
    blocks = blocks.with({Row{0}, Column{left}}).with({Row{0}, Column{left + 1}});
    blocks = blocks.with({Row{1}, Column{left}}).with({Row{1}, Column{left + 1}});
  }

  EXPECT_LT(allocations_in([&] { return blocks.next(Rule::conway()); }), 2 * population);
}

TEST(TheCompiler, CanApplyARule) {
  EXPECT_TRUE(is_true_while_compiling(
      [] { return Rule::conway().next(Cell::dead, Neighbours::three) == Cell::alive; }));
}

TEST(TheCompiler, CanWalkRoundANeighbourhood) {
  EXPECT_TRUE(is_true_while_compiling([] {
    const Position centre{Row{0}, Column{0}};
    int others = 0;
    for (const auto& position : Neighbourhood{centre}) {
      others += position == centre ? 0 : 1;
    }
    return others == 8;
  }));
}

}  // namespace
