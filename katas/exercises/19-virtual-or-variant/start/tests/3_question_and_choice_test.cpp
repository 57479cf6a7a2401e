#include <gtest/gtest.h>

#include <variant>

#include "by_variant.hpp"
#include "choice.hpp"

namespace {

// Another team asks a question of its own. They cannot edit your header.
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

// The rest is two requests, for the one design that you choose in choice.hpp.
using namespace chosen;

TEST(APredecessor, DescribesWhatItBecomes) {
  EXPECT_EQ(describe(predecessor(9, oscillator(2))), "after 9 ticks, an oscillator of period 2");
  EXPECT_EQ(describe(predecessor(2, predecessor(3, still_life()))),
            "after 2 ticks, after 3 ticks, a still life");
}

TEST(APredecessor, NeverComesBack) {
  EXPECT_TRUE(is_back_after(predecessor(2, still_life()), 0));
  EXPECT_FALSE(is_back_after(predecessor(2, still_life()), 2));
}

TEST(AFate, CanBeCopiedAndAssigned) {
  auto original = predecessor(2, still_life());
  const auto copy = original;
  original = oscillator(2);

  EXPECT_EQ(describe(copy), "after 2 ticks, a still life");
  EXPECT_EQ(describe(original), "an oscillator of period 2");
}

TEST(TwoFates, AreEqualIfTheyWereMadeAlike) {
  EXPECT_TRUE(still_life() == still_life());
  EXPECT_TRUE(spaceship(4, 1) == spaceship(4, 1));
  EXPECT_TRUE(predecessor(9, oscillator(2)) == predecessor(9, oscillator(2)));
}

TEST(TwoFates, DifferIfAnyPartDiffers) {
  EXPECT_FALSE(oscillator(4) == spaceship(4, 1));
  EXPECT_FALSE(oscillator(2) == oscillator(3));
  EXPECT_FALSE(spaceship(4, 1) == spaceship(4, 2));
  EXPECT_FALSE(predecessor(8, oscillator(2)) == predecessor(9, oscillator(2)));
  EXPECT_FALSE(predecessor(9, oscillator(2)) == predecessor(9, oscillator(3)));
}

}  // namespace
