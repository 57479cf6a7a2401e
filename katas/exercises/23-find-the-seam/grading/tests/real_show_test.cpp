// Whatever seams were made, the lobby must get the show that it had.
#include <gmock/gmock.h>

#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <string>

#include "board.hpp"
#include "show.hpp"
#include "timetable.hpp"

namespace {

// All that run_show() prints, and then what it returns.
std::string show_at(std::time_t hour, const std::string& pattern) {
  std::filesystem::remove("today.cells");
  if (!pattern.empty()) {
    std::ofstream{"today.cells"} << pattern;
  }
  Timetable::pretended() = hour * 3600;
  const std::ostringstream screen;
  auto* const terminal = std::cout.rdbuf(screen.rdbuf());
  const int frames = run_show();
  std::cout.rdbuf(terminal);
  return screen.str() + std::to_string(frames);
}

TEST(TheRealShow, StillReadsTheClockAndTheFileAndPrints) {
  EXPECT_EQ(show_at(9, "OOO\n"), "Life at 09:00\n\nOOO\n\n.O.\n\n...\nSettled\n3");
  EXPECT_EQ(show_at(23, "OOO\n"), "Life at 23:00\n\nOOO\n1");
  EXPECT_EQ(show_at(12, "OO\nOO\n"), "Life at 12:00\n\nOO\nOO\nSettled\n1");
}

TEST(TheRealShow, StillMakesANewSoupEachTime) {
  const std::string heading = "Life at 23:00\nSoup ";
  std::set<unsigned> seeds;
  for (int run = 0; run < 20; ++run) {
    const auto printed = show_at(23, run % 2 == 0 ? "" : "...\n");
    ASSERT_THAT(printed, testing::StartsWith(heading));
    const auto seed = static_cast<unsigned>(std::stoul(printed.substr(heading.size())));
    ASSERT_LT(seed, 1000U);
    ASSERT_THAT(printed, testing::HasSubstr("\n\n" + Board{seed}.drawn()));
    seeds.insert(seed);
  }
  EXPECT_GT(seeds.size(), 1U) << "every run had the same seed";
}

}  // namespace
