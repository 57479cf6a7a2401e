#include <thread>

#include "dojo/coach/pair.hpp"
#include "dojo/coach/remarks/coach.hpp"
#include "dojo/learner.hpp"

namespace dojo {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Words kinds_of(const Remarks& remarks) {
  Words kinds;
  std::ranges::transform(remarks, std::back_inserter(kinds), &Remark::kind);
  return kinds;
}

class TheCoach : public APair {
 protected:
  Remarks on_the_last_step(Writes writes = Writes::both) {
    Review review{Bench::trusting(), "session", desk().journal()};
    review.ask_the_coach(writes, Review::Depth::last_steps);
    return review.remarks_on(review.steps().back());
  }
};

TEST_F(TheCoach, ShowsTheSeedThatARefactoringChangedAndSaysNothingOfATrueOne) {
  save(game(), tests());
  save(game("n == 3 || (alive && n == 2)"), tests());
  EXPECT_THAT(on_the_last_step(), IsEmpty());
  save(game("alive ? n >= 2 : n == 3 typo"), tests());
  save(game("alive ? n >= 2 : n == 3"), tests());
  const auto remarks = on_the_last_step();
  ASSERT_THAT(kinds_of(remarks), ElementsAre("behaviour-changed"));
  EXPECT_EQ(remarks[0].difference.seed, "OOO\nOO.\n...\n");
}

TEST_F(TheCoach, AsksAboutAFunctionThatNothingCallsOnce) {
  save(game(), tests());
  save(game(rule_of_life, "inline int size_of(const World& world) { return world.size(); }\n"),
       tests());
  EXPECT_THAT(on_the_last_step(Writes::code),
              ElementsAre(testing::Field(&Remark::place, Place{"src/life.hpp", 25})));
  EXPECT_THAT(kinds_of(on_the_last_step()), ElementsAre("untested-code"));
  save(game(rule_of_life, "inline int count_of(const World& cells) { return cells.size(); }\n"),
       tests());
  EXPECT_THAT(on_the_last_step(), IsEmpty());
}

TEST_F(TheCoach, FindsAUseAfterFreeThatPassesItsTests) {
  const auto design =
      game(rule_of_life, "inline int gone() { auto* n = new int{1}; delete n; return *n; }");
  EXPECT_TRUE(save(design, tests("TEST(Life, Goes) { EXPECT_EQ(gone() * 0, 0); }")).is_done());
  const auto remark = on_the_last_step().back();
  EXPECT_THAT(text_of(remark), HasSubstr("src/life.hpp:25: "));
  EXPECT_THAT(remark.question, HasSubstr("heap-use-after-free"));
}

TEST_F(TheCoach, WaitsWhileASaveIsJudgedAndThenGoesOn) {
  using namespace std::chrono_literals;
  save(game(), tests("TEST(Life, OnlyRuns) { tick({}); }"));
  Coach coach;
  auto right_of_way = coach.give_way();
  coach.remarks_for(desk());
  std::this_thread::sleep_for(100ms);
  EXPECT_THAT(coach.remarks_for(desk()), IsEmpty());
  right_of_way.reset();
  for (int naps = 0;
       naps < 6000 && std::ranges::count(kinds_of(coach.remarks_for(desk())), "survivor") == 0;
       ++naps) {
    std::this_thread::sleep_for(50ms);
    const auto brief_save = naps == 2 ? coach.give_way() : nullptr;
    std::this_thread::sleep_for(brief_save ? 200ms : 0ms);
  }
  EXPECT_THAT(kinds_of(coach.remarks_for(desk())),
              testing::IsSupersetOf({"no-assertion", "survivor"}));
  EXPECT_THAT(kinds_of(coach.remarks_for(desk())), testing::Not(testing::Contains("idle-test")));
}

TEST_F(ALearner, SeesOneRemarkAfterTheVerdictAndAgainInTheReview) {
  dojo({"start", "session"});
  write("session/tests/life_test.cpp", "#include <gmock/gmock.h>\nTEST(Life, Begins) {}\n");
  const std::string question =
      "tests/life_test.cpp:2: Life.Begins asserts nothing about your code.";
  EXPECT_THAT(watched({"watch", "session"}, "await 'make it fail?'").output,
              testing::ContainsRegex("done: 1 test passed(.|\n)*The coach asks\ntests/life_test"));
  EXPECT_THAT(dojo({"review", "session"}).output, HasSubstr(std::string{"Step 1: "} + question));
  EXPECT_THAT(dojo({"review", "session", "--format", "json"}).output,
              HasSubstr(R"("kind": "no-assertion")"));
}

}  // namespace
}  // namespace dojo
