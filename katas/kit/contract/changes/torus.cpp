#include <numeric>

#include "../designs.hpp"

namespace contract {
namespace {

template <typename Design>
class Torus : public testing::Test {};

TYPED_TEST_SUITE(Torus, design::Designs, );

TYPED_TEST(Torus, BringsAGliderHome) {
  const auto glider = drawn(".O. ..O OOO");
  const auto board = fixed_board().value_or(Board{6, 9});
  const int ticks = 4 * std::lcm(board.rows, board.columns);
  EXPECT_TRUE(ends_with(glider, TypeParam::torus, {"a glider flies round", glider, board, ticks}));
}

TYPED_TEST(Torus, RunsRandomSoups) {
  EXPECT_TRUE(agree(TypeParam::torus, Reference{Edge::joined}, soups()));
}

}  // namespace
}  // namespace contract
