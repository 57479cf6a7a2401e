// Another team asks a question of its own. They cannot edit your header.
#include <gtest/gtest.h>

#include <variant>

#include "by_variant.hpp"

namespace {

struct FramesToAnimate {
  int operator()(const by_variant::Oscillator& kind) const { return kind.period; }
  int operator()(const by_variant::Spaceship& kind) const { return kind.period; }
  int operator()(const auto& /*any_other_kind*/) const { return 1; }
};

TEST(ANewQuestion, IsAnsweredForTheOldKinds) {
  EXPECT_EQ(std::visit(FramesToAnimate{}, by_variant::still_life()), 1);
  EXPECT_EQ(std::visit(FramesToAnimate{}, by_variant::oscillator(3)), 3);
  EXPECT_EQ(std::visit(FramesToAnimate{}, by_variant::spaceship(4, 1)), 4);
}

}  // namespace
