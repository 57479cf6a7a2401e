#pragma once

#include "dojo/coach/review.hpp"
#include "dojo/desk/desk.hpp"
#include "dojo/with_checker.hpp"
#include "dojo/work/session.hpp"
#include "support/text.hpp"

namespace dojo {

// A pair in a session, with a small game of their own.
class APair : public WithTheChecker {
 protected:
  static constexpr const char* rule_of_life = "alive ? n == 2 || n == 3 : n == 3";

  static std::string game(const std::string& rule = rule_of_life, const std::string& more = "") {
    return R"(#pragma once
#include <set>
#include <utility>
using World = std::set<std::pair<int, int>>;
constexpr bool lives(bool alive, int n) {
  return )" +
           rule + R"(;
}
template <typename Cells>
int neighbours(const Cells& world, int row, int column) {
  int count = 0;
  for (const auto& [r, c] : world) {
    if (r == row && c == column) continue;
    if (const int far = (r - row) * (r - row) + (c - column) * (c - column); far && far < 3) ++count;
  }
  return count;
}
inline World tick(const World& world) {
  World next;
  for (const auto& [row, column] : world)
    for (int r = row - 1; r <= row + 1; ++r)
      for (int c = column - 1; c <= column + 1; ++c)
        if (lives(world.contains({r, c}), neighbours(world, r, c))) next.insert({r, c});
  return next;
}
)" + more;
  }

  static std::string tests(const std::string& more = "") {
    return R"(#include <gmock/gmock.h>
#include "life.hpp"
TEST(Life, LetsALoneCellDie) { EXPECT_TRUE(tick({{0, 0}}).empty()); }
TEST(Life, TurnsABlinker) {
  EXPECT_EQ(tick({{1, 0}, {1, 1}, {1, 2}}), (World{{0, 1}, {1, 1}, {2, 1}}));
}
)" + more;
  }

  static constexpr const char* adapter = R"(#include "kit/adapter.hpp"
#include "life.hpp"
kit::Picture next_generation(const kit::Picture& now) {
  World world;
  for (const auto [row, column] : now.living()) world.insert({row, column});
  std::set<kit::Spot> next;
  for (const auto& [row, column] : tick(world)) next.insert({row, column});
  return kit::Picture{next};
}
)";

  static Code code(const std::string& design, const std::string& its_tests) {
    return {{"src/life.hpp", design}, {"tests/life_test.cpp", its_tests}, {"adapter.cpp", adapter}};
  }

  Desk& desk() { return desk_; }

  Verdict save(const std::string& design, const std::string& its_tests) {
    desk_.open();
    write_code(code(design, its_tests), desk_.work().folder());
    return desk_.check();
  }

 private:
  support::TemporaryFolder home_;
  Desk desk_{std::make_unique<Session>(Workspace{home_.path()}), Bench::trusting()};
};

}  // namespace dojo
