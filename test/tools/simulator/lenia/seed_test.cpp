#include "simulator/lenia/seed.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <string>
#include <string_view>
#include <vector>

#include "simulator/lenia/tick.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace lenia {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string refusal_of(auto action) {
  try {
    action();
  } catch (const support::Error& error) {
    return error.what();
  }
  return "accepted";
}

std::string refusal_of_csv(std::string_view text) {
  return refusal_of([&] { seed_from_csv(text, "a.csv"); });
}

std::string refusal_to_place(const Seed& seed, int size) {
  return refusal_of([&] { place(seed, size); });
}

std::string repeated(std::string_view part, int times) {
  std::string text;
  for (int time = 0; time < times; ++time) {
    text += part;
  }
  return text;
}

TEST(LeniaCsv, ReadsWhatEditorsAndSpreadsheetsWrite) {
  const Grid expected{2, {0, 1, 0.2F, 0.5F}};

  for (const auto* text : {
           "0,255\n51,127.5",
           "0,255\r\n51,127.5\r\n\r\n",
           "\uFEFF0,255\n51,127.5\n",
           "\n 0 , 255 \n\n\t51, 127.5\n",
           "0;255\n51;127.5\n",
           "0\t255\n51\t127.5\n",
           "\"0\",\"255\"\n\"51\",\"127.5\"\n",
           "0,255,\n51,127.5,\n,,\n",
           "0.0e+00,2.55e+02\n5.1e+01,1.275e+02\n",
       }) {
    const auto seed = seed_from_csv(text, "a.csv");
    EXPECT_EQ(Grid::centred(seed.width, seed.value_at), expected) << text;
  }
}

TEST(LeniaCsv, PointsAtWhatIsNotANumberFrom0To255) {
  for (const std::string field : {"x", "256", "-1", "nan", "inf", "1e999", "1 2", "0x10"}) {
    EXPECT_EQ(refusal_of_csv("0,0\r\n\r\n0," + field),
              "a.csv:3: column 2 holds \"" + field + "\", which is not a number from 0 to 255");
  }
}

TEST(LeniaCsv, DoesNotSplitADecimalComma) {
  EXPECT_THAT(refusal_of_csv("1,5;2,5"), StartsWith("a.csv:1: column 1 holds \"1,5\""));
}

TEST(LeniaCsv, KeepsControlCharactersOutOfItsMessage) {
  EXPECT_THAT(refusal_of_csv("\x1b[2J"), HasSubstr("\\x1b[2J"));
}

TEST(LeniaCsv, RefusesGapsAndRaggedRows) {
  EXPECT_THAT(refusal_of_csv("1,,3"), StartsWith("a.csv:1: column 2 is empty"));
  EXPECT_THAT(refusal_of_csv("1,2\n,\n3,4"), StartsWith("a.csv:2: column 1 is empty"));
  EXPECT_EQ(refusal_of_csv("1,2\n3"), "a.csv:2: this row has 1 value, but the first has 2");
}

TEST(LeniaCsv, SaysWhyItCanReadNothing) {
  EXPECT_THAT(refusal_of_csv(""), StartsWith("a.csv:1: there are no values"));
  EXPECT_THAT(refusal_of_csv("\uFEFF \n"), StartsWith("a.csv:1: there are no values"));
  EXPECT_THAT(refusal_of_csv("\xFF\xFE\x01\xD8"), HasSubstr("a.csv:1: its UTF-16 is damaged"));
}

TEST(LeniaCsv, RefusesMoreThanAnyWorldHolds) {
  EXPECT_EQ(refusal_of_csv(repeated("0\n", 2048)), "accepted");
  EXPECT_THAT(refusal_of_csv(repeated("0\n", 2049)), StartsWith("a.csv:2049: the seed is larger"));
  EXPECT_THAT(refusal_of_csv(repeated("0,", 2049)), StartsWith("a.csv:1: the seed is larger"));
}

TEST(LeniaSeed, LiesInTheMiddleOfItsWorld) {
  const World world = place(seed_from_csv("255,0,51", "a.csv"), 31);

  EXPECT_EQ(world.cells().at(15, 14), 1);
  EXPECT_EQ(world.cells().at(15, 16), 0.2F);
  EXPECT_NEAR(world.mass(), 1.2, 1e-6);
}

TEST(LeniaSeed, LosesNothingInAWorldThatJustHoldsIt) {
  for (const int size : {26, 27}) {
    EXPECT_EQ(place(seed_from_csv(repeated("255,", size), "wide"), size).mass(), size);
    EXPECT_EQ(place(seed_from_csv(repeated("255\n", size), "tall"), size).mass(), size);
  }
}

TEST(LeniaSeed, FromAFileLivesByTheGlidersRule) {
  const World glider = place(seed_named("glider"), 36);
  std::string text;
  int count = 0;
  for (const float value : glider.values()) {
    text += std::to_string(value * 255) + (++count % 36 == 0 ? "\n" : ",");
  }
  const support::TemporaryFolder folder;
  support::write_file(folder / "mine.csv", text);

  EXPECT_NEAR(tick(place(load_seed(folder / "mine.csv"), 64)).mass(), tick(glider).mass(), 1e-3);
}

TEST(LeniaSeed, FromAFileLivesByTheRuleThatItsHeadingNames) {
  for (const auto* const text : {"#Lenia version=1 rule=pulser\n255,0",
                                 "\uFEFF#Lenia version=1 rule=pulser;;\r\n255;0\r\n"}) {
    const Seed seed = seed_from_csv(text, "a.csv");

    EXPECT_EQ(seed.rule_name, "pulser");
    EXPECT_EQ(seed.rule.growth_at(Potential{0.36F}), Rule::pulser().growth_at(Potential{0.36F}));
    EXPECT_EQ(place(seed, 32).mass(), 1);
  }
}

TEST(LeniaSeed, RefusesAHeadingThatItDoesNotKnow) {
  const auto refusal_of_seed = [](std::string_view text) {
    return refusal_of([&] { seed_from_csv(text, "a.csv"); });
  };

  EXPECT_THAT(refusal_of_seed("#Lenia version=2 rule=pulser\n0"),
              HasSubstr("only '#Lenia version=1"));
  EXPECT_THAT(refusal_of_seed("#Lenia version=1 rule=toad\n0"),
              StartsWith("a.csv:1: there is no rule called \"toad\""));
  EXPECT_THAT(refusal_of_seed("#Lenia version=1 rule=pulser\n256"),
              StartsWith("a.csv:2: column 1"));
}

TEST(LeniaSeed, LoadsByName) {
  EXPECT_EQ(load_seed("pulser").name, "pulser");
  EXPECT_THAT(refusal_of([] { load_seed("pulsar"); }), HasSubstr("Did you mean 'pulser'?"));
}

TEST(LeniaSeed, NeedsRoomForItselfAndTheRing) {
  const Seed dot = seed_from_csv("255", "dot.csv");

  EXPECT_EQ(refusal_to_place(dot, 25), "accepted");
  EXPECT_THAT(refusal_to_place(dot, 24), HasSubstr("the ring of neighbours needs at least 25"));
  EXPECT_THAT(refusal_to_place(dot, -1), StartsWith("a size of -1 is too small"));
  EXPECT_THAT(refusal_to_place(dot, 2049), HasSubstr("the limit is 2048"));
  EXPECT_THAT(refusal_to_place(seed_named("glider"), 31), HasSubstr("glider needs at least 32"));
}

TEST(LeniaWorld, NeedsRoomForItsNeighbourhood) {
  const auto cramped = [] { return World{Grid{1, {0}}, Neighbourhood::ring(2), Rule::glider()}; };

  EXPECT_THAT(refusal_of(cramped), HasSubstr("the neighbourhood is 3 cells across"));
}

TEST(LeniaWorld, TakesOneValueFrom0To1ForEachCell) {
  const World world = place(seed_named("glider"), 32);

  EXPECT_EQ(world.with(std::vector(1024, 0.5F)).mass(), 512);
  EXPECT_THAT(refusal_of([&] { world.with({0, 1}); }), HasSubstr("has 1024 values, not 2"));
  for (const float stray : {-0.1F, 1.1F, std::nanf("")}) {
    EXPECT_THAT(refusal_of([&] { world.with(std::vector(1024, stray)); }),
                HasSubstr("from 0 to 1"));
  }
}

}  // namespace
}  // namespace lenia
