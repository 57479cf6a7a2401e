#include "../designs.hpp"

namespace contract {
namespace {

bool highlife(bool is_alive, int neighbours) {
  return conway(is_alive, neighbours) || (!is_alive && neighbours == 6);
}

template <typename Design>
class HighLife : public testing::Test {};

TYPED_TEST_SUITE(HighLife, design::Designs, );

TYPED_TEST(HighLife, AlsoGivesBirthAtSix) {
  const Reference reference{edge_of(TypeParam::extent()), highlife};
  EXPECT_TRUE(agree(TypeParam::highlife, reference, every_patch()));
  EXPECT_TRUE(agree(TypeParam::highlife, reference, soups()));
}

}  // namespace
}  // namespace contract
