#include <nlohmann/json.hpp>

#include "dojo/coach/pair.hpp"
#include "dojo/learner.hpp"

namespace dojo {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Mutating : public APair {
 protected:
  static Gaps gaps_of(const Code& code) { return gaps_in(Bench::trusting(), code); }

  static Gaps gaps_of(const std::string& design, const std::string& its_tests) {
    return gaps_of({{"src/a.hpp", "#pragma once\n" + design},
                    {"tests/a.cpp", "#include <gmock/gmock.h>\n#include \"a.hpp\"\n" + its_tests}});
  }

  static Words changes_in(const Gaps& gaps) {
    Words changes;
    std::ranges::transform(gaps.survivors, std::back_inserter(changes), &Survivor::change);
    return changes;
  }
};

TEST_F(Mutating, DrawsTheSmallestSeedForEachMissingTestAndHidesWhatChangesNothing) {
  const auto gaps = gaps_of(code(game(), tests()));
  const auto crowded =
      std::ranges::find(gaps.survivors, "`n == 2` becomes `n >= 2`", &Survivor::change);
  ASSERT_NE(crowded, gaps.survivors.end());
  EXPECT_EQ(crowded->place, (Place{"src/life.hpp", 6}));
  EXPECT_EQ(crowded->difference.seed, "OOO\nOO.\n...\n");
  EXPECT_EQ(crowded->difference.topic, "over-population");
  EXPECT_TRUE(
      std::ranges::none_of(gaps.survivors, [](auto& it) { return it.difference.seed.empty(); }));
  EXPECT_THAT(gaps.unreached, IsEmpty());
  EXPECT_THAT(gaps.idle_tests, IsEmpty());
  EXPECT_FALSE(gaps.not_life);

  auto without_adapter = code(game(), tests());
  without_adapter.erase("adapter.cpp");
  EXPECT_THAT(changes_in(gaps_of(without_adapter)), testing::Contains("`continue` is removed"));
  EXPECT_THAT(changes_in(gaps), testing::Not(testing::Contains("`continue` is removed")));
}

TEST_F(Mutating, NoticesAGameWithNoOverPopulation) {
  const auto gaps = gaps_of(code(game("alive ? n >= 2 : n == 3"), tests()));
  ASSERT_TRUE(gaps.not_life);
  EXPECT_EQ(gaps.not_life.value_or(Difference{}).topic, "over-population");
}

TEST_F(Mutating, KeepsQuietAboutMutantsThatDoNotCompileOrCrashOrNeverEnd) {
  const auto gaps = gaps_of(R"(#include <list>
#include <vector>
template <typename List> int sum(const List& list) {
  int total = 0;
  for (auto it = list.begin(); it != list.end(); ++it) total += *it;
  return total;
}
template <typename List> bool is_empty(const List& list) { return list.begin() == list.end(); }
inline int halvings(int n) {
  std::vector<char> steps{1};
  while (n > 1) { n = n / 2; steps.push_back(0); }
  return static_cast<int>(steps.size()) - steps.at(0);
})",
                            R"(TEST(A, Sums) {
  EXPECT_EQ(sum(std::list{1, 2}), 3);
  EXPECT_EQ(sum(std::vector{4}), 4);
  EXPECT_TRUE(is_empty(std::list<int>{}));
  EXPECT_FALSE(is_empty(std::list{1}));
  EXPECT_EQ(halvings(8), 3);
})");
  EXPECT_GT(gaps.mutants, 10U);
  EXPECT_THAT(changes_in(gaps), ElementsAre("`0` becomes `1`"));
}

TEST_F(Mutating, FindsUnreachedCodeAndIdleTestsButTrustsWhatTheCompilerChecks) {
  const auto gaps = gaps_of(R"(#include <ostream>
constexpr int twice(int n) { return n + n; }
constexpr bool is_big(int n) { return n > 9; }
template <typename T> T unused(T n) { return n; }
struct Box { int n; };
inline void PrintTo(Box box, std::ostream* out) { *out << box.n; })",
                            R"(static_assert(twice(2) == 4);
static_assert(!is_big(9) && is_big(10));
TEST(A, Asks) { EXPECT_TRUE(is_big(99)); }
TEST(A, OnlyCalls) { is_big(3); }
TEST(A, StatesTheObvious) { EXPECT_TRUE(true); })");
  EXPECT_THAT(changes_in(gaps), IsEmpty());
  EXPECT_THAT(gaps.unreached, ElementsAre(testing::Key(Place{"src/a.hpp", 5})));
  EXPECT_THAT(gaps.idle_tests,
              ElementsAre(testing::Key("A.OnlyCalls"), testing::Key("A.StatesTheObvious")));
}

TEST_F(Mutating, FindsATestWhoseAssertionHoldsWhateverTheCodeDoes) {
  const auto idle =
      tests("TEST(Life, IsItself) { World w{{0, 0}, {0, 1}}; EXPECT_EQ(tick(w), tick(w)); }");
  EXPECT_THAT(gaps_of(code(game(), idle)).idle_tests, ElementsAre(testing::Key("Life.IsItself")));
}

TEST_F(Mutating, AsksForNoTestOfWhatAHashComesTo) {
  const auto gaps = gaps_of("struct Hash { int operator()(int n) const { return n * 31 + 7; } };",
                            "TEST(A, B) { EXPECT_NE(Hash{}(1), Hash{}(2)); }");
  EXPECT_GT(gaps.mutants, 2U);
  EXPECT_THAT(changes_in(gaps), IsEmpty());
}

TEST_F(Mutating, AsksForNoTestOfACountBelowZero) {
  const auto gaps = gaps_of("inline bool is_empty(unsigned size) { return size == 0; }",
                            "TEST(A, B) { EXPECT_TRUE(is_empty(0)); EXPECT_FALSE(is_empty(1)); }");
  EXPECT_GT(gaps.mutants, 2U);
  EXPECT_THAT(changes_in(gaps), IsEmpty());
}

TEST_F(ALearner, IsToldByMutateWhetherThereIsSomethingToRead) {
  dojo({"start", "session"});
  write("session/src/life.hpp",
        "\xEF\xBB\xBFinline bool is_big(int n) {\r\n  return n > 9;\r\n}\r\n");
  const auto mutate_with = [&](const std::string& assertions) {
    write("session/tests/life_test.cpp",
          "#include <gmock/gmock.h>\n#include \"life.hpp\"\nTEST(A, B) {" + assertions + "}");
    return dojo({"mutate", "session", "--format", "json"});
  };
  const auto red = mutate_with("EXPECT_TRUE(is_big(0));");
  EXPECT_EQ(red.code, 2);
  EXPECT_THAT(red.errors, HasSubstr("the tests must pass"));
  const auto weak = mutate_with("EXPECT_TRUE(is_big(10)); EXPECT_FALSE(is_big(0));");
  EXPECT_EQ(weak.code, 1);
  EXPECT_EQ(nlohmann::json::parse(weak.output).at("survivors"),
            R"([{"file": "src/life.hpp", "line": 2, "change": "`n > 9` becomes `n >= 9`"}])"_json);
  EXPECT_EQ(mutate_with("EXPECT_TRUE(is_big(10)); EXPECT_FALSE(is_big(9));").code, 0);
}

TEST_F(ALearner, IsShownNoGapInTheTestsThatWeGave) {
  for (const auto* name : {"first-light", "virtual-or-variant"}) {
    solve(name);
    const auto outcome = dojo({"mutate", name});
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("these tests are ours"));
    EXPECT_EQ(outcome.output, "");
  }
}

}  // namespace
}  // namespace dojo
