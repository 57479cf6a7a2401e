#include "dojo/room/door.hpp"

#include <gmock/gmock.h>

#include "dojo/room/limits.hpp"

namespace room {
namespace {

using namespace std::chrono_literals;

constexpr Clock::time_point noon{12h};

void guess_wrongly(Door& door, int times) {
  for (int guess = 0; guess < times; ++guess) {
    door.turn_of("the wifi", false, noon);
  }
}

TEST(TheDoor, LetsARightCodeInAtOnce) {
  EXPECT_EQ(Door{}.turn_of("the wifi", true, noon), noon);
}

TEST(TheDoor, AnswersFiveWrongCodesASecondHoweverManyComeAtOnce) {
  Door door;
  guess_wrongly(door, 9);
  EXPECT_EQ(door.turn_of("the wifi", false, noon), noon + 2s);
}

TEST(TheDoor, DoesNotGiveARightCodeAwayByAnsweringItFirst) {
  Door door;
  guess_wrongly(door, 10);
  EXPECT_EQ(door.turn_of("the wifi", true, noon), noon + 2s);
  EXPECT_EQ(door.turn_of("another address", true, noon), noon);
}

TEST(TheDoor, RefusesAFloodAndForgetsItAtOnce) {
  Door door;
  guess_wrongly(door, 100);
  EXPECT_THROW(guess_wrongly(door, 1), Refusal);
  EXPECT_EQ(door.turn_of("the wifi", true, noon + 20s), noon + 20s);
}

TEST(AnAllowance, RunsOutAndFillsUpAgain) {
  Allowance allowance;
  for (int save = 0; save < 60; ++save) {
    allowance.spend(Allowance::Cost::heavy, noon);
  }
  EXPECT_THROW(allowance.spend(Allowance::Cost::light, noon), Refusal);
  EXPECT_NO_THROW(allowance.spend(Allowance::Cost::heavy, noon + 500ms));
}

TEST(AToken, IsLongAndMatchesOnlyItself) {
  const auto token = new_token();
  EXPECT_THAT(token, testing::MatchesRegex("[0-9a-f]{32}"));
  EXPECT_TRUE(matches(token, token));
  for (const auto& guess : {new_token(), token.substr(0, 31), token + '0', std::string{}}) {
    EXPECT_FALSE(matches(guess, token)) << guess;
  }
}

}  // namespace
}  // namespace room
