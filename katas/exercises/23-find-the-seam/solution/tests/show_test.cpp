#include "show.hpp"

#include <gmock/gmock.h>

#include <ctime>
#include <iostream>
#include <sstream>
#include <string>

namespace {

constexpr const char* blinker = "...\nOOO\n...\n";

struct Show {
  int frames;
  std::string printed;
};

std::time_t at(std::time_t hour, std::time_t minute) {
  return (hour * 3600) + (minute * 60);
}

Show played(std::time_t now, const std::string& file, unsigned random = 0) {
  std::istringstream pattern{file};
  std::ostringstream screen;
  const int frames = play_show(now, pattern, random, screen);
  return {frames, screen.str()};
}

TEST(TheRealThing, PrintsItsHeading) {
  const std::ostringstream screen;
  auto* const terminal = std::cout.rdbuf(screen.rdbuf());
  run_show();
  std::cout.rdbuf(terminal);

  EXPECT_THAT(screen.str(), testing::StartsWith("Life at "));
}

TEST(TheShow, PrintsTheTimeAndThenEachGeneration) {
  EXPECT_EQ(played(at(9, 5), blinker).printed,
            "Life at 09:05\n"
            "\n...\nOOO\n...\n"
            "\n.O.\n.O.\n.O.\n"
            "\n...\nOOO\n...\n");
}

TEST(TheShow, HasThreeFramesFromEightInTheMorning) {
  EXPECT_EQ(played(at(7, 59), blinker).frames, 1);
  EXPECT_EQ(played(at(8, 0), blinker).frames, 3);
}

TEST(TheShow, HasOneFrameFromEightInTheEvening) {
  EXPECT_EQ(played(at(19, 59), blinker).frames, 3);
  EXPECT_EQ(played(at(20, 0), blinker).frames, 1);
}

TEST(TheShow, StopsWhenNothingChanges) {
  EXPECT_EQ(played(at(12, 0), "OO\nOO\n").printed, "Life at 12:00\n\nOO\nOO\nSettled\n");
}

TEST(ThePattern, MayHaveCommentsAndStars) {
  EXPECT_EQ(played(at(23, 0), "!A row\n*O*\n").printed, "Life at 23:00\n\nOOO\n");
}

TEST(ASoup, IsShownIfThereIsNoPattern) {
  EXPECT_EQ(played(at(23, 0), "", 1042).printed,
            "Life at 23:00\nSoup 42\n\n..O.OO\nO.O...\nO.O.OO\n");
}

// Surprising: nothing tells the owner that their file was not used.
TEST(ASoup, AlsoReplacesAPatternWithNoLiveCell) {
  EXPECT_THAT(played(at(23, 0), "ooo\n", 7).printed, testing::HasSubstr("Soup 7"));
}

}  // namespace
