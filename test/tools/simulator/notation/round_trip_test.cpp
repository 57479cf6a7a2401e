#include "simulator/notation/round_trip.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "simulator/notation/file_text.hpp"
#include "simulator/notation/formats.hpp"
#include "simulator/notation/rule_text.hpp"
#include "simulator/printing.hpp"
#include "support/text.hpp"

namespace notation {
namespace {

// Random patterns from a seed, so that a failure here is a failure everywhere.
class Dice {
 public:
  explicit Dice(unsigned seed) : bits_{seed} {}

  std::int64_t below(std::int64_t limit) {
    return static_cast<std::int64_t>(bits_() % static_cast<std::uint64_t>(limit));
  }

  // In any order, and overlapping.
  Runs scattered(Point corner) {
    Runs runs(static_cast<std::size_t>(below(60)));
    const auto height = 1 + below(30);
    for (auto& run : runs) {
      run = {.start = {.y = corner.y + below(height), .x = corner.x + below(150)},
             .length = 1 + (below(2) * below(15))};
    }
    return runs;
  }

  life::Rule rule() {
    std::string birth = "B";
    std::string survival = "/S";
    for (int turn = 0; turn < 4; ++turn) {
      birth += below(2) == 0 ? std::to_string(1 + below(8)) : "";
      survival += below(2) == 0 ? std::to_string(below(9)) : "";
    }
    return below(3) == 0 ? life::Rule::conway() : read_rule(birth + survival);
  }

  Pattern pattern() {
    const auto reach = below(2) == 0 ? 50 : largest_coordinate - 200;
    const Point corner{.y = below(2 * reach) - reach, .x = below(2 * reach) - reach};
    const Pattern drawn{.cells = tidied(scattered(corner)),
                        .rule = rule(),
                        .generation = below(2) * below(largest_coordinate)};
    const Board board{below(2) * (170 + below(200)), 30 + below(200), below(2) == 0};
    return below(2) == 0 ? drawn : placed_on(board, drawn);
  }

 private:
  std::mt19937_64 bits_;
};

template <typename Property>
testing::AssertionResult holds_for_any_pattern(Property property) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    if (const auto pattern = Dice{seed}.pattern(); !property(pattern)) {
      return testing::AssertionFailure() << "seed " << seed << ":\n" << write_rle(pattern);
    }
  }
  return testing::AssertionSuccess();
}

TEST(AnyPattern, SurvivesRle) {
  EXPECT_TRUE(holds_for_any_pattern(survives_rle));
}

TEST(AnyPattern, SurvivesLife106) {
  EXPECT_TRUE(holds_for_any_pattern(survives_life106));
}

TEST(AnyPattern, SurvivesPlaintext) {
  EXPECT_TRUE(holds_for_any_pattern(survives_plaintext));
}

TEST(AnyPattern, SurvivesTheKatasFormat) {
  EXPECT_TRUE(holds_for_any_pattern(survives_kata));
}

TEST(AnyPattern, SurvivesGzipAndOtherLineEndings) {
  EXPECT_TRUE(holds_for_any_pattern([](const Pattern& pattern) {
    const auto text = write_rle(pattern);
    const auto changed = {packed(text), support::replaced(text, "\n", "\r\n"),
                          support::replaced(text, "\n", "\r")};
    return std::ranges::all_of(changed, [&](const std::string& bytes) {
      return write_rle(read_pattern(bytes, "file")) == text;
    });
  }));
}

TEST(AnyRuns, TidyToWhatASetOfTheirCellsGives) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const auto runs = Dice{seed}.scattered({.y = -9, .x = -70});
    EXPECT_EQ(tidied(runs), plane::runs_of(generation_of(runs))) << "seed " << seed;
  }
}

}  // namespace
}  // namespace notation
