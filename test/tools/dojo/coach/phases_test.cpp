#include "dojo/coach/questions.hpp"
#include "dojo/coach/review.hpp"
#include "dojo/desk/pretend_work.hpp"

namespace dojo {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

using ALearnersStep = ADesk;

TEST_F(ALearnersStep, ThatComesFirstIsMeasuredFromTheStart) {
  begin(code("A\nold\nthe same", "A"));
  save("A\nnew\nthe same", "A");
  EXPECT_THAT(phases(), ElementsAre("refactor"));
  EXPECT_THAT(largest_step_in(desk().journal()), testing::FieldsAre(1U, 2U));
  const Review review{Bench::trusting(), "session", desk().journal()};
  EXPECT_EQ(review.before(review.steps().front()), code("A\nold\nthe same", "A"));
}

TEST_F(ALearnersStep, IsNamedByWhatItDoesToTheTests) {
  begin(code("B", ""));
  save("B", "A");
  save("A B", "A");
  save("B A", "A");
  save("B A", "A\nB");
  save("B A C", "A\nB\nC");
  save("B A C", "A\nB");
  save("B A C", "A\nC");
  EXPECT_THAT(phases(), ElementsAre("red", "green", "refactor", "test", "test-and-code",
                                    "test-removed", "refactor"));
}

TEST_F(ALearnersStep, ThatPassesOneMoreGivenTestIsProgress) {
  begin(code("", "A\nB\nC"));
  for (const auto* source : {"", "A", "B", "A B", "A B C"}) {
    save(source, "A\nB\nC");
  }
  EXPECT_THAT(phases(), ElementsAre("red", "progress", "red", "progress", "green"));
}

TEST_F(ALearnersStep, ThatLeavesFindingsHasOneNameEverywhere) {
  begin(code("A", "A"), {.rules = {"no-else"}});
  EXPECT_EQ(save("A else", "A").result, Result::rule_findings);
  const Review review{Bench::trusting(), "session", desk().journal()};
  EXPECT_THAT(phases(), ElementsAre("refactor"));
  EXPECT_EQ(review.steps().front().phase(), "refactor");
  EXPECT_THAT(summary_of(desk().journal()), HasSubstr("Your steps: 1 refactor."));
}

TEST_F(ALearnersStep, OnTheSameCodeEndsAFlakyRed) {
  begin(code("", ""));
  set_flaking(true);
  save("A", "A");
  set_flaking(false);
  save("A", "A");
  EXPECT_THAT(phases(), ElementsAre("red", "green"));
}

TEST_F(ALearnersStep, AfterReadingTheTaskBeginsTheRed) {
  begin(code("", "A"));
  desk().check();
  wait(30s);
  save("typo", "A");
  wait(6s);
  save("A", "A");
  EXPECT_THAT(summary_of(desk().journal()), HasSubstr("The longest red lasted 6 s."));
  EXPECT_THAT(questions_about(desk().journal()), testing::Contains(HasSubstr("lasted 6 s.")));
}

TEST_F(ALearnersStep, ThatDoesNotCompileIsItsNewTestsRed) {
  begin(code("", ""));
  const std::string include = "#include <gtest/gtest.h>\n";
  const std::string a = "TEST(Suite, A) {}\n";
  const std::string b = "TEST(Suite, B) {}\n";
  const auto passes_both = "// " + a + "// " + b;
  save("typo", include + a);
  save(passes_both, include + a);
  save(passes_both, include + a + b);
  EXPECT_THAT(tests_that_never_failed(desk().journal()), ElementsAre("Suite.B"));
}

TEST_F(ALearnersStep, IsASurpriseIfThePairGuessedWrongly) {
  begin(code("", ""));
  desk().save(code("", "A"), "", "red");
  desk().save(code("B", "A"), "", "green");
  desk().save(code("A", "A"));
  EXPECT_THAT(questions_about(desk().journal()),
              testing::Contains(HasSubstr("You expected green at step 2, and were surprised")));
}

TEST_F(ALearnersStep, IsDrawnOnAStripOfTheWholeTime) {
  begin(code("", ""));
  wait(100s);
  save("", "A");
  wait(200s);
  save("A", "A");
  wait(300s);
  desk().finish();
  EXPECT_THAT(summary_of(desk().journal()),
              HasSubstr("0 s " + std::string(9, '.') + std::string(20, 'R') + std::string(31, 'G') +
                        " 10 min\n"));
}

}  // namespace
}  // namespace dojo
