#include "simulator/server/reasons.hpp"

#include <gmock/gmock.h>

#include <optional>
#include <random>

#include "simulator/engines/engine.hpp"
#include "simulator/notation/rule_text.hpp"

namespace {

using life::Cell;
using plane::Board;
using testing::FieldsAre;

canvas::Reason why(Cell cell, int neighbours, std::string_view rule = "B3/S23") {
  return canvas::reason_for(cell, neighbours, notation::read_rule(rule));
}

TEST(Reasons, UseConwaysFourNames) {
  EXPECT_THAT(why(Cell::alive(), 1),
              FieldsAre("dies", "Under-population",
                        "This live cell has 1 live neighbour, so it dies. Survival takes 2 or 3."));
  EXPECT_THAT(why(Cell::alive(), 2), FieldsAre("survives", "Survival", testing::_));
  EXPECT_THAT(why(Cell::alive(), 4), FieldsAre("dies", "Over-population", testing::_));
  EXPECT_THAT(why(Cell::dead(), 3),
              FieldsAre("born", "Reproduction",
                        "This dead cell has 3 live neighbours, so it is born. Birth takes 3."));
  EXPECT_THAT(why(Cell::dead(), 2), FieldsAre("none", "No birth", testing::_));
}

TEST(Reasons, BlameNeitherCrowdingNorLonelinessForAGapInTheRule) {
  EXPECT_THAT(why(Cell::alive(), 5, "B3678/S34678"),
              FieldsAre("dies", "No survival", testing::EndsWith("takes 3, 4, 6, 7 or 8.")));
}

TEST(Reasons, SayWhenARuleHasNoSurvival) {
  EXPECT_THAT(why(Cell::alive(), 2, "B2/S"),
              FieldsAre("dies", "No survival", testing::EndsWith("This rule has no survival.")));
}

plane::Runs soup_on(Board board) {
  std::mt19937 random{static_cast<unsigned>(board.width + board.height)};
  plane::Runs runs;
  const auto [top, left] = board.corner();
  for (auto y = top; y < top + std::max<std::int64_t>(board.height, 1); ++y) {
    for (auto x = left; x < left + board.width; ++x) {
      if (random() % 2 == 0) {
        append(runs, {.start = {.y = y, .x = x}});
      }
    }
  }
  return runs;
}

plane::Runs foretold(const plane::Pattern& pattern) {
  plane::Runs runs;
  for (const auto& [point, is_alive, neighbours] : canvas::situations_in(pattern)) {
    const auto cell = is_alive ? Cell::alive() : Cell::dead();
    const auto change = canvas::reason_for(cell, neighbours, pattern.rule).change;
    if (change == "born" || change == "survives") {
      runs.push_back({.start = point});
    }
  }
  return plane::tidied(runs);
}

TEST(Reasons, ForetellWhatTheEngineDoesUnderAnyRuleAndOnAnyBoard) {
  for (const auto* const rule : {"B3/S23", "B36/S23", "B2/S", "B1/S0", "B3678/S34678"}) {
    for (const auto board : {Board{9, 8, false}, Board{9, 8, true}, Board{2, 5, true},
                             Board{1, 6, true}, Board{9, 0, true}}) {
      for (const auto space : {std::optional{board}, std::optional<Board>{}}) {
        const plane::Pattern soup{soup_on(board), notation::read_rule(rule), space};
        const auto engine = engines::start(soup);
        engine->advance(1);
        EXPECT_EQ(foretold(soup), engine->cells_in(engine->box()))
            << notation::write_rule(soup.rule, space);
      }
    }
  }
}

}  // namespace
