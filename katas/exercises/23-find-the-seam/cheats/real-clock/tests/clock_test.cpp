// It follows the real clock, so which half of the timetable it tests is a matter of luck.
#include <gtest/gtest.h>

#include <ctime>
#include <sstream>

#include "show.hpp"

TEST(TheShow, SuitsTheTimeOfDay) {
  const auto now = std::time(nullptr);
  const auto hour = now / 3600 % 24;
  std::istringstream blinker{"...\nOOO\n...\n"};
  std::ostringstream screen;
  EXPECT_EQ(play_show(now, blinker, 0, screen), hour >= 8 && hour < 20 ? 3 : 1);
}
