// Another team adds a kind of its own. They cannot edit your header.
#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <type_traits>

#include "by_virtual.hpp"

namespace {

class Gun : public by_virtual::Behaviour {
 public:
  std::string description() const override { return "a gun"; }
  bool is_back_after(int ticks) const override { return ticks == 0; }
};

TEST(ANewKind, AnswersTheOldQuestions) {
  const by_virtual::Fate gun{std::make_unique<Gun>()};

  EXPECT_EQ(by_virtual::describe(gun), "a gun");
  EXPECT_TRUE(by_virtual::is_back_after(gun, 0));
  EXPECT_FALSE(by_virtual::is_back_after(gun, 30));
}

TEST(ANewKind, CanBeDestroyedThroughItsBase) {
  EXPECT_TRUE(std::has_virtual_destructor_v<by_virtual::Behaviour>);
}

}  // namespace
