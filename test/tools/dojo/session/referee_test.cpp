#include "dojo/session/referee.hpp"

#include <gmock/gmock.h>

namespace dojo {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

Verdict red() {
  return {Result::failing_test, "Tick.Fails"};
}

Verdict green() {
  return {Result::done, "1 test passed"};
}

TEST(WithoutConstraints, RedMayLastForEver) {
  Referee referee{{}};
  referee.saw(0s, red());
  EXPECT_FALSE(referee.wants_put_back(10h));
  EXPECT_FALSE(referee.is_over(10h));
}

TEST(BabySteps, CountFromTheFirstRedAndNotTheLatest) {
  Referee referee{{.baby_steps = 120s}};
  referee.saw(10s, red());
  referee.saw(100s, red());
  EXPECT_FALSE(referee.wants_put_back(129s));
  EXPECT_TRUE(referee.wants_put_back(130s));
}

TEST(BabySteps, StopCountingAtGreenOrOncePutBack) {
  Referee referee{{.baby_steps = 120s}};
  referee.saw(0s, red());
  referee.saw(60s, green());
  EXPECT_FALSE(referee.wants_put_back(500s));
  referee.saw(500s, red());
  referee.saw_put_back(620s, "");
  EXPECT_FALSE(referee.wants_put_back(621s));
}

TEST(TestCommitOrRevert, AllowsNoRedAtAll) {
  Referee referee{{.test_commit_or_revert = true}};
  referee.saw(5s, red());
  EXPECT_TRUE(referee.wants_put_back(5s));
}

TEST(ATimedSession, EndsOnTimeAndShowsNoCountdownUnlessAsked) {
  const Referee quiet{{.length = 45min}};
  EXPECT_FALSE(quiet.is_over(45min - 1s));
  EXPECT_TRUE(quiet.is_over(45min));
  EXPECT_EQ(quiet.countdown(55s), "");
  EXPECT_EQ((Referee{{.length = 45min, .countdown = true}}.countdown(55s)), "44:05 left. ");
}

TEST(TheTimeline, ShowsEachMomentAStripAndTheLongestRed) {
  const auto text = describe_timeline({{100s, Light::red, "one"},
                                       {150s, Light::red, "two"},
                                       {300s, Light::green, "three"},
                                       {550s, Light::red, "four"}},
                                      600s);
  EXPECT_THAT(text, HasSubstr("05:00  green     three\n"));
  EXPECT_THAT(text, HasSubstr("00:00 " + std::string(9, '.') + std::string(20, 'R') +
                              std::string(25, 'G') + std::string(6, 'R') + " 10:00\n"));
  EXPECT_THAT(text, HasSubstr("1 green, 3 red, 0 put back. The longest red lasted 03:20."));
}

}  // namespace
}  // namespace dojo
