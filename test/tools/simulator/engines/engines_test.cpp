#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <cstdint>
#include <limits>
#include <random>
#include <string>

#include "simulator/engines/engine.hpp"
#include "simulator/notation/formats.hpp"
#include "simulator/notation/rule_text.hpp"
#include "simulator/printing.hpp"
#include "support/error.hpp"

namespace engines {
namespace {

using plane::Board;
using plane::Box;
using plane::Pattern;
using plane::Quadtree;
using plane::Runs;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr auto for_ever = std::numeric_limits<std::int64_t>::max();
constexpr std::size_t mebibyte = 1 << 20;

Pattern from_rle(const std::string& text) {
  return notation::read_pattern(text, "test");
}

Pattern glider() {
  return from_rle("bo$2bo$3o!");
}

Pattern gun() {
  return from_rle(
      "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
      "11bo3bo$12b2o!");
}

Runs soup(Box box, std::mt19937& random, unsigned one_in = 2) {
  Runs runs;
  for (auto y = box.corner.y; y < box.corner.y + box.height; ++y) {
    for (auto x = box.corner.x; x < box.corner.x + box.width; ++x) {
      if (random() % one_in == 0) {
        append(runs, {.start = {.y = y, .x = x}});
      }
    }
  }
  return runs;
}

Pattern square_soup(std::int64_t size) {
  std::mt19937 random{1};
  return {.cells = soup({{-size / 2, -size / 2}, size, size}, random)};
}

life::Rule any_rule(std::mt19937& random) {
  const auto some_of = [&](std::string digits) {
    std::erase_if(digits, [&](char) { return random() % 2 == 0; });
    return digits;
  };
  const auto birth = some_of("12345678");
  return notation::read_rule("B" + birth + "/S" + some_of("012345678"));
}

// Blocks, eight cells apart, all over a square.
Quadtree field_of_blocks(int level) {
  Quadtree tree;
  tree.nodes.push_back({.cells = 0x0303});
  for (std::uint32_t last = 1; tree.nodes.back().level < level; ++last) {
    tree.nodes.push_back(
        {.level = tree.nodes.back().level + 1, .quarters = {last, last, last, last}});
  }
  return tree;
}

std::unique_ptr<Engine> after(std::int64_t generations, const Pattern& pattern, const Plan& plan) {
  auto engine = start(pattern, plan);
  engine->advance(generations);
  return engine;
}

Runs cells_of(const std::unique_ptr<Engine>& engine) {
  return engine->cells_in(engine->box());
}

void expect_agreement(Kind kind, Kind judge, const Pattern& pattern,
                      std::initializer_list<std::int64_t> strides) {
  SCOPED_TRACE(notation::write_rule(pattern.rule));
  const auto engine = start(pattern, {.kind = kind});
  const auto expected = start(pattern, {.kind = judge});
  for (const auto stride : strides) {
    engine->advance(stride);
    expected->advance(stride);
    ASSERT_EQ(cells_of(engine), cells_of(expected)) << "after a stride of " << stride;
    ASSERT_EQ(engine->box(), expected->box());
    ASSERT_EQ(engine->population(), expected->population());
  }
}

auto refusal(const std::string& advice) {
  return ThrowsMessage<support::Error>(HasSubstr(advice));
}

std::string name_of(const testing::TestParamInfo<Kind>& test) {
  return std::array{"automatic", "values", "tiles", "hashlife"}.at(
      static_cast<std::size_t>(test.param));
}

using EveryEngine = testing::TestWithParam<Kind>;
INSTANTIATE_TEST_SUITE_P(, EveryEngine,
                         testing::Values(Kind::automatic, Kind::values, Kind::tiles,
                                         Kind::hashlife),
                         name_of);

TEST_P(EveryEngine, IsDoneOnceAllHasDied) {
  const auto engine = after(for_ever, from_rle("2o!"), {.kind = GetParam()});
  EXPECT_EQ(engine->population(), 0);
  EXPECT_EQ(engine->box(), Box{});
  EXPECT_EQ(engine->cells_in({{-9, -9}, 99, 99}), Runs{});
}

TEST_P(EveryEngine, ShowsOnlyWhatIsInTheWindow) {
  const Pattern bars{.cells = Runs{{{-1, -99}, 200}, {{0, -99}, 200}, {{1, -99}, 200}}};
  EXPECT_EQ(start(bars, {.kind = GetParam()})->cells_in({{0, -70}, 141, 1}),
            (Runs{{{0, -70}, 141}}));
}

TEST_P(EveryEngine, LoadsAQuadtreeWhereItLies) {
  for (const int level : {3, 4, 5, 7}) {
    auto tree = field_of_blocks(level);
    tree.centre = {.y = 1, .x = 0};
    tree.nodes.at(1).cells = 0x8000'0000'0001'0307;
    tree.nodes.back().quarters[1] = 0;
    EXPECT_EQ(cells_of(start({.cells = tree}, {.kind = GetParam()})), expanded(tree));
  }
}

TEST_P(EveryEngine, StopsWhenProgressThrows) {
  struct Stop {};
  const auto stop_after_ten = [](std::int64_t done) {
    if (done > 10) {
      throw Stop{};
    }
  };
  EXPECT_THROW(after(1000, gun(), {.kind = GetParam(), .on_progress = stop_after_ten}), Stop);
}

TEST_P(EveryEngine, RefusesToOutgrowItsMemory) {
  auto explosion = square_soup(16);
  explosion.rule = notation::read_rule("B2/S");
  const Plan plan{.kind = GetParam(), .memory_bytes = mebibyte / 16};
  EXPECT_THAT([&] { after(for_ever, explosion, plan); }, refusal("--engine"));
}

using FastEngine = testing::TestWithParam<Kind>;
INSTANTIATE_TEST_SUITE_P(, FastEngine, testing::Values(Kind::tiles, Kind::hashlife), name_of);

TEST_P(FastEngine, AgreesWithTickOnRandomRules) {
  std::mt19937 random{2};
  for (unsigned round = 0; round < 16; ++round) {
    const auto cells = soup({{-6, -7}, 12, 12}, random, 2 + (round % 3));
    expect_agreement(GetParam(), Kind::values, {.cells = cells, .rule = any_rule(random)},
                     {0, 1, 9, 2});
  }
}

TEST_P(FastEngine, AgreesWithTickOnEveryInstructionSet) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    for (const auto* const rule : {"B3/S23", "B1368/S02457"}) {
      auto pattern = square_soup(12);
      pattern.rule = notation::read_rule(rule);
      expect_agreement(GetParam(), Kind::values, pattern, {11});
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST_P(FastEngine, AgreesWithTickFarFromTheOrigin) {
  std::mt19937 random{3};
  constexpr std::int64_t far = 1'000'000'000'000'000;
  auto cells = soup({{-far, far - 9}, 9, 9}, random);
  std::ranges::copy(soup({{far - 9, -far}, 9, 9}, random), std::back_inserter(cells));
  expect_agreement(GetParam(), Kind::values, {.cells = cells}, {0, 20});
}

TEST_P(FastEngine, KnowsABlinkersPhaseAtTheEndOfTime) {
  const auto engine = after(for_ever, {.cells = Runs{{{0, -1}, 3}}}, {.kind = GetParam()});
  EXPECT_EQ(engine->box(), (Box{{-1, 0}, 1, 3}));
}

TEST(Boards, AGliderComesRoundATorus) {
  auto pattern = glider();
  pattern.board = Board{.width = 8, .height = 6, .wraps = true};
  EXPECT_EQ(cells_of(after(96, pattern, {.kind = Kind::values})), runs_of(pattern));
}

TEST(Boards, AGliderEndsAsABlockInACutOffCorner) {
  auto pattern = glider();
  pattern.board = Board{.width = 10, .height = 10};
  EXPECT_EQ(cells_of(after(40, pattern, {.kind = Kind::values})), (Runs{{{3, 3}, 2}, {{4, 3}, 2}}));
}

TEST(Boards, TheOnlyCellOfATorusIsAllEightOfItsNeighbours) {
  const auto survivors_under = [](const char* rule) {
    const Pattern pattern{Runs{{}}, notation::read_rule(rule), Board{1, 1, true}};
    return after(1, pattern, {.kind = Kind::values})->population();
  };
  EXPECT_EQ(survivors_under("B/S8"), 1);
  EXPECT_EQ(survivors_under("B/S01234567"), 0);
}

TEST(Boards, TilesAgreesWithValuesOnAwkwardSizes) {
  std::mt19937 random{4};
  const std::vector<std::pair<int, int>> sizes{{1, 1},  {2, 2},   {3, 7},   {48, 3}, {49, 2},
                                               {99, 1}, {2, 112}, {3, 115}, {0, 5},  {5, 0}};
  for (const auto& [width, height] : sizes) {
    for (const bool wraps : {false, true}) {
      const Board board{width, height, wraps};
      SCOPED_TRACE(testing::PrintToString(std::tuple{width, height, wraps}));
      const auto cells = soup({board.corner(), std::max(width, 1), std::max(height, 1)}, random);
      expect_agreement(Kind::tiles, Kind::values, {cells, any_rule(random), board}, {1, 10});
    }
  }
}

TEST(Boards, TilesWakesTheFarSideOfATorus) {
  auto pattern = glider();
  pattern.board = Board{.width = 243, .height = 486, .wraps = true};
  EXPECT_EQ(cells_of(after(4 * 486L, pattern, {.kind = Kind::tiles})), runs_of(pattern));
}

TEST(Boards, HashlifeRefusesThemSoAutoAvoidsIt) {
  auto pattern = from_rle("3o!");
  pattern.board = Board{.width = 10, .height = 10};
  EXPECT_THAT([&] { start(pattern, {.kind = Kind::hashlife}); }, refusal("--engine tiles"));
  EXPECT_EQ(after(for_ever, pattern, {.stride = for_ever})->population(), 3);
}

TEST(Tiles, AgreesWithHashlifeAsASoupSettles) {
  expect_agreement(Kind::tiles, Kind::hashlife, square_soup(100), {500, 1, 1, 3, 1001});
}

TEST(Tiles, AgreesWithHashlifeOnASoupLargeEnoughForThreads) {
  std::mt19937 random{5};
  expect_agreement(Kind::tiles, Kind::hashlife, {.cells = soup({{-4, 0}, 6000, 8}, random)}, {32});
}

TEST(Tiles, DropsTheTilesThatAGliderLeavesBehind) {
  const auto engine = after(40'000, glider(), {.kind = Kind::tiles, .memory_bytes = mebibyte / 8});
  EXPECT_EQ(engine->box(), (Box{{10'000, 10'000}, 3, 3}));
}

TEST(Hashlife, RunsTheGunForABillionGenerations) {
  EXPECT_EQ(after(1'000'000'000, gun(), {.kind = Kind::hashlife})->population(), 166'666'713);
}

TEST(Hashlife, GetsTheSameAnswerWhenItHasToCollect) {
  const auto pattern = square_soup(48);
  EXPECT_EQ(cells_of(after(1000, pattern, {.kind = Kind::hashlife, .memory_bytes = mebibyte / 8})),
            cells_of(after(1000, pattern, {.kind = Kind::tiles})));
}

TEST(Hashlife, RunsAQuadtreeTooLargeToExpand) {
  const auto engine = after(1000, {.cells = field_of_blocks(30)}, {.kind = Kind::hashlife});
  constexpr std::int64_t half = 1 << 29;
  EXPECT_EQ(engine->population(), half * half / 4);
  EXPECT_EQ(engine->box(), (Box{{-half, -half}, (2 * half) - 6, (2 * half) - 6}));
  EXPECT_EQ(engine->cells_in({{1, 1}, 9, 5}), (Runs{{{1, 1}, 1}, {{1, 8}, 2}}));
}

TEST(Hashlife, RefusesToCountOrListTooManyCells) {
  const auto engine = start({.cells = field_of_blocks(62)}, {.kind = Kind::hashlife});
  EXPECT_THAT([&] { engine->population(); }, refusal("too many to count"));
  EXPECT_THAT([&] { engine->cells_in({{}, 1 << 20, 1 << 20}); }, refusal("--format json"));
}

TEST(Hashlife, RefusesToLetACoordinateWrap) {
  const auto spaceship = from_rle("bo2bo$o$o3bo$4o!");
  EXPECT_THAT([&] { after(for_ever, spaceship, {.kind = Kind::hashlife}); },
              refusal("fewer generations"));
}

TEST(Auto, FindsHashlifeForTheGunWhateverThePlanSaid) {
  EXPECT_EQ(after(1'000'000'000, gun(), {.stride = 1})->population(), 166'666'713);
}

TEST(Auto, LosesNothingInChangingEngines) {
  auto chaos = square_soup(32);
  chaos.rule = notation::read_rule("B34/S34");
  EXPECT_EQ(cells_of(after(1000, chaos, {.stride = for_ever})),
            cells_of(after(1000, chaos, {.kind = Kind::tiles})));
}

}  // namespace
}  // namespace engines
