// These would catch several faults, but they never run the show.
#include <gtest/gtest.h>

#include <sstream>

#include "board.hpp"
#include "timetable.hpp"

TEST(TheParts, WorkAlone) {
  std::istringstream pattern{"!A block\n**\n**\n"};
  Board board{pattern};
  EXPECT_FALSE(board.step());
  EXPECT_EQ(board.drawn(), "OO\nOO\n");
  EXPECT_EQ(Timetable{28800}.clock(), "08:00");
  EXPECT_EQ(Timetable{28800}.frames(), 3);
}
