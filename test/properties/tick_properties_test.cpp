#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <set>
#include <sstream>
#include <utility>
#include <vector>

#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
inline namespace {

// RapidCheck draws a counterexample with this. It looks in `life`, hence the inline namespace.
std::ostream& operator<<(std::ostream& out, const Generation& generation) {
  return out << testing::PrintToString(generation);
}

constexpr int side = 10;

// A fixed seed, so that a failure here is a failure everywhere.
template <typename Property>
testing::AssertionResult holds(Property property) {
  rc::detail::TestParams parameters;
  parameters.seed = 1970;
  parameters.maxSuccess = 300;
  rc::detail::TestListenerAdapter silent;
  const auto result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters, silent);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  return testing::AssertionResult{result.template is<rc::detail::SuccessResult>()} << report.str();
}

template <typename Number>
rc::Gen<Number> any_in(Number least, Number most) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Number>(least, most + 1));
}

Generation any_soup() {
  const auto places = rc::gen::container<std::vector<int>>(any_in(0, (side * side) - 1));
  return *rc::gen::map(places, [](const std::vector<int>& chosen) {
    return Generation{chosen | std::views::transform([](int place) {
                        return position_at(place / side, place % side);
                      })};
  });
}

// Bit n of a mask stands for n neighbours.
bool has(unsigned mask, int count) {
  return ((mask >> static_cast<unsigned>(count)) & 1U) != 0;
}

std::set<NeighbourCount> counts_in(unsigned mask) {
  std::set<NeighbourCount> counts;
  for (int count = 0; count <= 8; ++count) {
    if (has(mask, count)) {
      counts.emplace(count);
    }
  }
  return counts;
}

struct Masks {
  unsigned birth = 2 * *any_in(0U, 255U);
  unsigned survival = *any_in(0U, 511U);

  Rule rule() const { return {Birth{counts_in(birth)}, Survival{counts_in(survival)}}; }
};

template <typename Move>
void require_tick_commutes_with(Move move) {
  const auto all_moved = [&](const Generation& generation) {
    return Generation{generation | std::views::transform([&](Position position) {
                        return position.reveal_to(move);
                      })};
  };
  const auto soup = any_soup();
  const auto rule = Masks{}.rule();
  RC_ASSERT(tick(all_moved(soup), rule) == all_moved(tick(soup, rule)));
}

TEST(Tick, CommutesWithTranslation) {
  EXPECT_TRUE(holds([] {
    constexpr auto far = std::int64_t{1} << 60;
    const auto down = *any_in(-far, far);
    const auto right = *any_in(-far, far);
    require_tick_commutes_with(
        [=](auto row, auto column) { return position_at(row + down, column + right); });
  }));
}

TEST(Tick, CommutesWithRotation) {
  EXPECT_TRUE(holds([] {
    require_tick_commutes_with([](auto row, auto column) { return position_at(column, -row); });
  }));
}

TEST(Tick, CommutesWithReflection) {
  EXPECT_TRUE(holds([] {
    require_tick_commutes_with([](auto row, auto column) { return position_at(row, -column); });
  }));
}

// Visits every place in and around the soup's square, and shares no logic with tick.
Generation naive_tick(const Generation& soup, Masks masks) {
  const auto alive = [&](int row, int column) {
    return static_cast<int>(std::ranges::count(soup, position_at(row, column)));
  };
  std::vector<Position> next;
  for (int row = -1; row <= side; ++row) {
    for (int column = -1; column <= side; ++column) {
      const int count = alive(row - 1, column - 1) + alive(row - 1, column) +
                        alive(row - 1, column + 1) + alive(row, column - 1) +
                        alive(row, column + 1) + alive(row + 1, column - 1) +
                        alive(row + 1, column) + alive(row + 1, column + 1);
      if (has(alive(row, column) == 1 ? masks.survival : masks.birth, count)) {
        next.push_back(position_at(row, column));
      }
    }
  }
  return Generation{next};
}

TEST(Tick, AgreesWithANaiveGridUnderAnyRule) {
  EXPECT_TRUE(holds([] {
    const auto soup = any_soup();
    const Masks masks;
    RC_ASSERT(tick(soup, masks.rule()) == naive_tick(soup, masks));
  }));
}

TEST(AFalseProperty, IsRefuted) {
  EXPECT_FALSE(holds([] { RC_ASSERT(tick(any_soup()) == Generation{}); }));
}

}  // namespace
}  // namespace life
