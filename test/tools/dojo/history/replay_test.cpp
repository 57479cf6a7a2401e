#include "dojo/history/throwaway.hpp"

namespace {

using project::IsAnExitWith;
using testing::HasSubstr;
using testing::Not;

class AReplayedHistory : public AThrowawayRepository {
 protected:
  void SetUp() override {
    AThrowawayRepository::SetUp();
    grow_an_answer();
  }

  Path copy() const { return outside("my work/history/life-1"); }
  void edit_copy(const dojo::Code& files) const { dojo::write_code(files, copy()); }
};

TEST_F(AReplayedHistory, PassesIfHonestAndIsThenRemembered) {
  use_cache(outside("empty cache"));
  commit("Explain the folder", {{"src/life/README.md", ""}, {"src/life/CMakeLists.txt", ""}});
  EXPECT_THAT(history({"verify"}), IsAnExitSaying(0, "2 steps replayed (0 from the cache)"));
  EXPECT_THAT(history({"verify"}), IsAnExitSaying(0, "2 steps replayed (2 from the cache)"));
  EXPECT_EQ(git({"status", "--porcelain"}), "");
}

TEST_F(AReplayedHistory, CatchesAStagedRedAndAGreenThatEditsTests) {
  step("red: staged", {tests({"Is42", "Again"})}, "Fails: Answer.Again");
  step("green: meddle", {tests({"Again", "Is42"})});
  EXPECT_THAT(history({"verify"}),
              IsAnExitSaying(1,
                             "red: staged (step 3): Answer.Again is said to fail, but passes\n"
                             "green: meddle (step 4): a green must leave the tests alone\n"));
}

TEST_F(AReplayedHistory, CatchesABreakingRefactoringUntilTheErrataOwnUpToIt) {
  step("refactor: slip", {source(41)});
  EXPECT_THAT(history({"verify"}), IsAnExitSaying(1, "(step 3): Answer.Is42 fails, undeclared"));
  commit("Own up", {{"docs/history-errata.md", "- `refactor: slip`: it is off by one\n"}});
  EXPECT_THAT(history({"verify"}), IsAnExitSaying(0, "1 in the errata, 0 faults"));
}

TEST_F(AReplayedHistory, CatchesATestLostByDisablingIt) {
  step("refactor: tidy", {tests({"DISABLED_Is42", "Other"})});
  EXPECT_THAT(history({"verify"}), IsAnExitSaying(1, "it loses Answer.Is42"));
}

TEST_F(AReplayedHistory, CatchesAnUnlabelledEdit) {
  commit("Add a note", {{"src/life/note.txt", ""}});
  const auto outcome = history({"verify"});
  EXPECT_THAT(outcome, IsAnExitSaying(1, "its subject names no phase"));
  EXPECT_THAT(outcome, IsAnExitSaying(1, "it needs one 'Kata: life' line"));
}

TEST_F(AReplayedHistory, CatchesAHeaderThatDoesNotCompileByItself) {
  step("refactor: lean on others", {{"src/life/name.hpp", "std::string name();\n"}});
  EXPECT_THAT(history({"verify"}), IsAnExitSaying(1, "does not build alone: src/life/name.hpp"));
}

TEST_F(AReplayedHistory, CatchesACrash) {
  step("refactor: abort", {{"src/life/stop.cpp", "int stop = (__builtin_abort(), 0);\n"}});
  EXPECT_THAT(history({"verify"}), IsAnExitSaying(1, "the tests crashed"));
}

TEST_F(AReplayedHistory, MayNotEndOnARed) {
  git({"reset", "--hard", "HEAD~"});
  EXPECT_THAT(history({"verify"}), IsAnExitSaying(1, "the newest step is red"));
}

TEST_F(AReplayedHistory, TakesInEveryRouteButNotPlainCode) {
  const auto on_route = [](const dojo::Code::value_type& file) {
    return std::pair{"katas/approaches/detour/" + file.first, file.second};
  };
  commit("Add plain code", {{"katas/approaches/plain/src/plain.cpp", "does not compile"}});
  commit("start: copy the answer\n\nThe reason.\n\nKata: detour",
         {on_route(source(42)), on_route(tests({"Is42"}))});
  const auto outcome = history({"verify", "--all"});
  EXPECT_THAT(outcome, IsAnExitSaying(0, "life in "));
  EXPECT_THAT(outcome, IsAnExitSaying(0, "detour in "));
  EXPECT_THAT(history({"show", "copy", "--kata", "detour"}),
              IsAnExitSaying(0, "\nsrc/life/answer.hpp (new)\n+inline int"));

  commit("refactor: stray\n\nThe reason.\n\nKata: detour", {on_route(source(0))});
  EXPECT_THAT(history({"verify", "--all"}), IsAnExitSaying(1, "refactor: stray (step 2)"));
}

TEST_F(AReplayedHistory, ShowsWhatARedReallyPrints) {
  EXPECT_THAT(history({"show", "1"}), IsAnExitSaying(0, "  answer()\n    Which is: 0\n  42\n"));
}

TEST_F(AReplayedHistory, LetsALearnerMakeARedPassAndThenShowsOurGreen) {
  const auto head = git({"rev-parse", "HEAD"});
  EXPECT_THAT(history({"check", "1"}), IsAnExitSaying(2, "history start 1"));
  ASSERT_THAT(history({"start", "1"}), IsAnExitWith(0));
  const auto failing = history({"check", "1"});
  EXPECT_THAT(failing, IsAnExitSaying(1, "failing test: 0 of 1 pass"));
  EXPECT_THAT(failing.output, Not(HasSubstr("return 42")));

  edit_copy({source(42, "Mine.")});
  EXPECT_THAT(history({"start", "1"}).errors, HasSubstr("your files stay as they are"));
  EXPECT_THAT(history({"check", "1"}), IsAnExitSaying(0, "green: return 42"));
  EXPECT_EQ(git({"rev-parse", "HEAD"}), head);
  EXPECT_EQ(git({"status", "--porcelain"}), "");
}

TEST_F(AReplayedHistory, DoesNotTakeAWeakenedTestForAGreen) {
  history({"start", "1"});
  edit_copy({{"test/life/answer_test.cpp", "#include <gtest/gtest.h>\nTEST(Answer, Is42) {}\n"}});
  EXPECT_THAT(history({"check", "1"}), IsAnExitSaying(1, "the step's own do not"));
}

TEST_F(AReplayedHistory, GivesACopyThatBuildsWithPlainCMake) {
  history({"start", "1"});
  const auto run = [&](const Words& words) {
    return support::run({.words = words, .folder = copy()});
  };
  ASSERT_THAT(run({"cmake", "-B", "build", "-G", "Ninja"}), IsAnExitWith(0));
  ASSERT_THAT(run({"cmake", "--build", "build"}), IsAnExitWith(0));
  EXPECT_THAT(run({copy() / "build/tests"}), IsAnExitSaying(1, "[  FAILED  ] Answer.Is42"));
}

TEST_F(AReplayedHistory, CatchesTestsThatAFilterKeepsFromRunning) {
  auto filtered = tests({"Is42", "Again"});
  filtered.second +=
      "int main(int n, char** words) { testing::InitGoogleTest(&n, words);"
      " GTEST_FLAG_SET(filter, \"*Is42\"); return RUN_ALL_TESTS(); }";
  step("refactor: filter", {filtered});
  EXPECT_THAT(history({"verify"}), IsAnExitSaying(1, "Answer.Again did not run"));
}

TEST_F(AReplayedHistory, StaysAtAStepWhileTheLearnersCodeDoesNotCompile) {
  step("test: ask again", {tests({"Is42", "Again"})});
  history({"start", "1"});
  edit_copy({{"src/life/answer.hpp", "half a thought"}});
  EXPECT_THAT(history({"next"}), IsAnExitSaying(1, "compile error"));
  EXPECT_FALSE(exists(outside("my work/history/life-3")));
}

TEST_F(AReplayedHistory, DealsOurNextTestToTheLearnersOwnCodeAndOffersOursWhenItMust) {
  step("test: ask again", {tests({"Is42", "Again"})});
  auto needs_a_type = tests({"Is42", "Again"});
  needs_a_type.second += "TEST(Answer, HasAQuestion) { EXPECT_TRUE(Question{}.is_known); }\n";
  step("red: a question", {needs_a_type, source(42, "\nstruct Question { bool is_known; };")});
  history({"start", "1"});
  edit_copy({source(42, "Mine.")});
  EXPECT_THAT(history({"next"}), IsAnExitSaying(0, "done: 2 of 2 pass"));
  EXPECT_THAT(support::read_file(outside("my work/history/life-3/src/life/answer.hpp")),
              HasSubstr("Mine."));
  EXPECT_THAT(history({"next"}), IsAnExitSaying(0, "take ours: ./dojo history start 4 --ours"));
  history({"start", "4", "--ours"});
  EXPECT_THAT(history({"check"}), IsAnExitSaying(1, "failing test: 2 of 3 pass"));
}

}  // namespace
