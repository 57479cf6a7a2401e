#include "show.hpp"

#include <gmock/gmock.h>

#include <iostream>
#include <sstream>

// What should this expect, so that it passes now, and tonight, and on your neighbour's laptop?
TEST(TheShow, PrintsSomething) {
  const std::ostringstream screen;
  auto* const terminal = std::cout.rdbuf(screen.rdbuf());
  run_show();
  std::cout.rdbuf(terminal);

  EXPECT_EQ(screen.str(), "?");
}
