#include "simulator/notation/catalogue.hpp"

#include <sstream>

#include "helpers/project.hpp"
#include "life/support/picture.hpp"
#include "simulator/engines/classify.hpp"
#include "simulator/engines/engine.hpp"
#include "simulator/notation/formats.hpp"
#include "simulator/printing.hpp"
#include "support/files.hpp"

namespace notation {
namespace {

using engines::Fate;

// A row of known-patterns.tsv, whose populations were confirmed with Golly 3.3.
struct Known {
  std::string name;
  std::string rle;
  std::string fate;
  engines::Classification cycle;
  std::map<int, std::int64_t> populations;
};

std::vector<Known> known_patterns() {
  std::istringstream table{
      support::read_file(project::root() / "test/tools/simulator/notation/known-patterns.tsv")};
  table.ignore(1000, '\n');
  std::vector<Known> rows;
  for (Known row; table >> row.name >> row.rle >> row.fate;) {
    table >> row.cycle.generation >> row.cycle.period >> row.cycle.displacement.x >>
        row.cycle.displacement.y;
    for (const int generation : {0, 1, 2, 3, 4, 10, 30, 100, 1000}) {
      table >> row.populations[generation];
    }
    rows.push_back(row);
  }
  return rows;
}

plane::Pattern from_catalogue(const std::string& name) {
  return catalogue_pattern(name).value_or(plane::Pattern{plane::runs_of(life::drawn("OOOOOOO"))});
}

TEST(TheCatalogue, HoldsEveryKnownPattern) {
  ASSERT_EQ(known_patterns().size(), catalogue.size());
  for (const auto& known : known_patterns()) {
    EXPECT_EQ(from_catalogue(known.name).cells, read_pattern(known.rle, known.name).cells)
        << known.name;
  }
}

TEST(TheCatalogue, RunsToTheKnownPopulations) {
  for (const auto& known : known_patterns()) {
    const auto pattern = from_catalogue(known.name);
    for (const auto& [generation, population] : known.populations) {
      // The kata's own tick takes all but the longest runs, for which it is too slow.
      const auto kind = generation <= 100 ? engines::Kind::values : engines::Kind::tiles;
      const auto engine = engines::start(pattern, {.kind = kind});
      engine->advance(generation);
      EXPECT_EQ(engine->population(), population) << known.name << " at " << generation;
    }
  }
}

TEST(Classify, FindsEachKnownFate) {
  constexpr int limit = 130;
  for (const auto& known : known_patterns()) {
    const auto found = engines::classify(from_catalogue(known.name), limit);
    const bool never_repeats = known.fate == "grows" || known.fate == "emits-gliders";
    const auto expected =
        never_repeats ? engines::Classification{.generation = limit} : known.cycle;
    EXPECT_EQ(name_of(found.fate), never_repeats ? "unsettled" : known.fate) << known.name;
    EXPECT_THAT(found, testing::FieldsAre(
                           testing::_, expected.generation, expected.period,
                           testing::FieldsAre(expected.displacement.y, expected.displacement.x)))
        << known.name;
  }
}

engines::Classification fate_on(plane::Board board, const std::string& name,
                                std::int64_t limit = 100) {
  return engines::classify(placed_on(board, from_catalogue(name)), limit);
}

TEST(Classify, FollowsAGliderAllTheWayRoundATorus) {
  EXPECT_EQ(fate_on({8, 8, true}, "glider"), (engines::Classification{Fate::oscillator, 0, 32}));
}

TEST(Classify, FollowsAGliderIntoTheCorner) {
  EXPECT_EQ(fate_on({8, 8}, "glider").fate, Fate::still_life);
}

TEST(Classify, LetsASpaceshipTravelAlongATube) {
  EXPECT_EQ(fate_on({0, 9, true}, "lwss"),
            (engines::Classification{Fate::spaceship, 0, 4, {.x = -2}}));
}

TEST(Classify, FindsARepeatAtTheLimitAndNoneBeyondIt) {
  EXPECT_EQ(fate_on({}, "pentadecathlon", 15).fate, Fate::oscillator);
  EXPECT_EQ(fate_on({}, "pentadecathlon", 14).fate, Fate::unsettled);
  EXPECT_EQ(fate_on({}, "diehard", 129).fate, Fate::unsettled);
  EXPECT_EQ(fate_on({}, "block", 0).fate, Fate::unsettled);
}

}  // namespace
}  // namespace notation
