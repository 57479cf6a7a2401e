#include "../designs.hpp"

namespace contract {
namespace {

template <typename Design>
class Torus : public testing::Test {};

TYPED_TEST_SUITE(Torus, design::Designs, );

TYPED_TEST(Torus, BringsAGliderHome) {
  const auto glider = drawn(".O. ..O OOO");
  EXPECT_TRUE(ends_with(glider, TypeParam::torus, {"a glider flies round", glider, {6, 9}, 72}));
}

TYPED_TEST(Torus, RunsRandomSoups) {
  EXPECT_TRUE(agree(TypeParam::torus, Reference{Edge::joined}, soups()));
}

}  // namespace
}  // namespace contract
