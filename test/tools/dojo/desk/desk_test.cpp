#include "dojo/desk/pretend_work.hpp"

namespace dojo {
namespace {

using namespace std::chrono_literals;

TEST_F(ADesk, WithoutConstraintsLetsARedLastForEver) {
  begin(code("A", "A"));
  save("", "A");
  wait(10h);
  EXPECT_FALSE(desk().put_back_if_due());
  EXPECT_FALSE(desk().is_over());
}

TEST_F(ADesk, CountsBabyStepsFromTheFirstRedAndNotTheLatest) {
  begin(code("", ""), {.baby_steps = 120s});
  save("A", "A");
  save("A", "A\nB");
  wait(100s);
  save("A typo", "A\nB");
  wait(19s);
  EXPECT_FALSE(desk().put_back_if_due());
  wait(1s);
  const auto entry = desk().put_back_if_due();
  ASSERT_TRUE(entry);
  EXPECT_EQ(support::read_file(entry.value_or("") / "src/a.cpp"), "A typo");
  EXPECT_EQ(desk().code(), code("A", "A"));
  EXPECT_FALSE(desk().put_back_if_due());
}

TEST_F(ADesk, PutsBackNothingThatHasNotBeenJudged) {
  begin(code("A", "A"), {.test_commit_or_revert = true});
  save("", "A");
  type(code("A, at last", "A"));
  EXPECT_FALSE(desk().put_back_if_due());
}

TEST_F(ADesk, PutsBackToTheStartUntilThereIsAGreen) {
  begin(code("", ""), {.test_commit_or_revert = true});
  save("", "A");
  EXPECT_TRUE(desk().put_back_if_due());
  EXPECT_EQ(desk().code(), code("", ""));
  EXPECT_EQ(desk().sight().put_back_to, "back at its start");
}

TEST_F(ADesk, HoldsTheSameAfterARestart) {
  const Constraints constraints{.test_commit_or_revert = true, .pair = "By the window"};
  begin(code("", ""), constraints);
  save("A", "A");
  save("", "A");
  sit_down_again();
  EXPECT_EQ(desk().constraints(), constraints);
  EXPECT_TRUE(desk().put_back_if_due());
  EXPECT_EQ(desk().code(), code("A", "A"));
}

TEST_F(ADesk, UndoesANewAttemptAndKeepsWhatWasTypedInIt) {
  begin(code("", ""));
  save("A", "A");
  desk().begin({});
  type(code("since", ""));
  desk().undo_begin();
  EXPECT_EQ(desk().code(), code("A", "A"));
  EXPECT_EQ(desk().steps(), 1U);
  EXPECT_EQ(code_in(desk().archive().entries().back()), code("since", ""));
}

TEST_F(ADesk, TakesOneFileBackToItsStart) {
  begin(code("", ""));
  save("A", "A");
  desk().restore_start("src/a.cpp");
  EXPECT_EQ(desk().code(), code("", "A"));
  EXPECT_THROW(desk().restore_start("src/b.cpp"), support::Error);
}

TEST_F(ADesk, EndsOnTimeAndShowsNoCountdownUnlessAsked) {
  begin(code("", ""), {.length = 45min});
  wait(55s);
  EXPECT_EQ(desk().countdown(), "");
  desk().constrain({.length = 45min, .countdown = true});
  EXPECT_EQ(desk().countdown(), "44 min 5 s left. ");
  wait(44min + 4s);
  EXPECT_FALSE(desk().is_over());
  wait(1s);
  EXPECT_TRUE(desk().is_over());
}

TEST_F(ADesk, JudgesAndRestoresThoughItsRecordsAreDamaged) {
  begin(code("", ""));
  save("A", "A");
  const auto& workspace = desk().work().workspace();
  support::write_file(workspace.journal_file("session"), std::string(100, '\0'));
  support::write_file(workspace.notes() / "moves", "");
  const auto verdict = save("", "A");
  EXPECT_EQ(verdict.result, Result::failing_test);
  EXPECT_THAT(verdict.notes, testing::Contains(testing::HasSubstr("was damaged")));
  EXPECT_TRUE(desk().restore(desk().journal().step(1).code, "restored").verdict.is_done());
}

}  // namespace
}  // namespace dojo
