#include "designs.hpp"
#include "examples.hpp"

// What every design must do. Where a cell nears the border, the right answer depends on the extent
// that the design declares.
namespace contract {
namespace {

// No example touches the border.
constexpr Point corner{2, 2};
constexpr Board room{16, 40};

template <typename Design>
class Contract : public testing::Test {
 protected:
  static testing::AssertionResult is_right_about(const Trials& trials) {
    return agree(Design::advance, Reference{edge_of(Design::extent())}, trials);
  }
};

TYPED_TEST_SUITE(Contract, design::Designs, );

// First, because a fault is plainest in the tick where it happens.
TYPED_TEST(Contract, RunsEveryExampleOneTickAtATime) {
  for (const auto& [name, seed, ticks, outcome] : examples) {
    Trial trial{name, drawn(seed, corner), room, 1};
    for (int tick = 0; tick < ticks; ++tick) {
      ASSERT_TRUE(this->is_right_about({trial}));
      trial.seed = Reference{Edge::absent}(trial.seed, room, 1);
    }
  }
}

TYPED_TEST(Contract, RunsEveryExampleAsDrawn) {
  for (const auto& [name, seed, ticks, outcome] : examples) {
    const Trial trial{name, drawn(seed, corner), room, ticks};
    ASSERT_TRUE(fixed_board() ? this->is_right_about({trial})
                              : ends_with(drawn(outcome, corner), TypeParam::advance, trial));
  }
}

TYPED_TEST(Contract, DecidesEveryFate) {
  EXPECT_TRUE(this->is_right_about(every_patch()));
}

TYPED_TEST(Contract, CutsOffABorderOnlyIfBounded) {
  EXPECT_TRUE(this->is_right_about(on_each_border()));
}

TYPED_TEST(Contract, ComputesTheCorners) {
  EXPECT_TRUE(this->is_right_about(in_each_corner()));
}

TYPED_TEST(Contract, LetsAGliderFlyAsFarAsItsExtent) {
  EXPECT_TRUE(this->is_right_about(long_flights()));
}

TYPED_TEST(Contract, WorksFarFromTheOrigin) {
  EXPECT_TRUE(this->is_right_about(far_from_the_origin(TypeParam::extent())));
}

TYPED_TEST(Contract, RunsRandomSoups) {
  EXPECT_TRUE(this->is_right_about(soups()));
}

}  // namespace
}  // namespace contract
