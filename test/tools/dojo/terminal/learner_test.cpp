#include "dojo/learner.hpp"

#include "support/text.hpp"

namespace {

using project::IsAnExitWith;
using testing::HasSubstr;

TEST_F(ALearner, IsShownTheFileToEditAndTheFirstFailingTest) {
  const auto outcome = dojo({});
  EXPECT_THAT(outcome, IsAnExitWith(0));
  EXPECT_THAT(outcome.output, HasSubstr("Edit my work/first-light/src/tick.cpp"));
  EXPECT_THAT(outcome.output, HasSubstr("failing test: FirstLight.ALoneCellDies"));
}

TEST_F(ALearner, PassesOnceTheExerciseIsSolved) {
  EXPECT_THAT(dojo({"check", "first-light"}), IsAnExitWith(1));
  solve("first-light");
  EXPECT_THAT(dojo({"check", "first-light"}), IsAnExitWith(0));
  EXPECT_THAT(dojo({"list"}).output, testing::StartsWith("done    first-light"));
}

TEST_F(ALearner, LosesNothingByStartingAgain) {
  dojo({"start", "first-light"});
  write("first-light/src/tick.cpp", "mine");
  EXPECT_THAT(dojo({"start", "first-light"}), IsAnExitWith(0));
  EXPECT_EQ(read("first-light/src/tick.cpp"), "mine");
}

TEST_F(ALearner, WhoMistypesANameGetsASuggestion) {
  EXPECT_THAT(
      dojo({"check", "first-lihgt"}),
      testing::FieldsAre(support::Ending::exited, 2, "", HasSubstr("Did you mean 'first-light'?")));
}

TEST_F(ALearner, IsToldCommandsAsTheyMustBeTypedInACheckout) {
  EXPECT_THAT(dojo({"check", "nothing"}).errors, HasSubstr("'./dojo list'"));
  EXPECT_THAT(dojo({"help"}).output, HasSubstr("\n  ./dojo check first-light"));
  EXPECT_THAT(dojo({"help", "history", "show"}).output, HasSubstr("Usage: ./dojo history show"));
}

TEST_F(ALearner, IsNeverSentToAFileOfTheGrading) {
  solve("find-the-seam");
  for (const std::string file : {"src/show.hpp", "src/show.cpp", "tests/show_test.cpp"}) {
    write("find-the-seam/" + file,
          support::replaced(read("find-the-seam/" + file), "run_show", "renamed"));
  }
  EXPECT_THAT(dojo({"check", "find-the-seam"}).output,
              testing::AllOf(HasSubstr("run_show"), testing::Not(HasSubstr(".grading"))));
}

TEST_F(ALearner, GetsOneMoreHintEachTime) {
  EXPECT_THAT(dojo({"hint", "first-light"}).output, testing::Not(HasSubstr("Hint 2")));
  EXPECT_THAT(dojo({"hint", "first-light"}).output, HasSubstr("Hint 2 of 3"));
}

TEST_F(ALearner, SeesTheSolutionWithoutItTouchingTheirCopy) {
  EXPECT_THAT(dojo({"solution", "first-light"}).output, HasSubstr("neighbours_of"));
  EXPECT_FALSE(exists(workspace() / "first-light"));
}

TEST_F(ALearner, CanUndoOneResetAfterAnotherAndKeepsTheirOwnRepository) {
  dojo({"start", "first-light"});
  write("first-light/.git/HEAD", "theirs");
  for (const auto* attempt : {"first", "second"}) {
    write("first-light/src/tick.cpp", attempt);
    dojo({"reset", "first-light"});
    EXPECT_THAT(read("first-light/src/tick.cpp"), HasSubstr("return living;"));
  }
  write("first-light/src/tick.cpp", "third");
  for (const auto* attempt : {"second", "first"}) {
    dojo({"reset", "first-light", "--undo"});
    EXPECT_EQ(read("first-light/src/tick.cpp"), attempt);
  }
  EXPECT_THAT(dojo({"reset", "first-light", "--undo"}), IsAnExitWith(2));
  EXPECT_EQ(read(".dojo/archive/first-light/003-undone/src/tick.cpp"), "third");
  EXPECT_EQ(read("first-light/.git/HEAD"), "theirs");
}

TEST_F(ALearner, WhoResetsTwiceGetsTheirWorkBackWithOneUndo) {
  dojo({"start", "first-light"});
  write("first-light/src/tick.cpp", "their work");
  dojo({"reset", "first-light"});
  EXPECT_THAT(dojo({"reset", "first-light"}).output, HasSubstr("at its start already"));
  dojo({"reset", "first-light", "--undo"});
  EXPECT_EQ(read("first-light/src/tick.cpp"), "their work");
}

TEST_F(ALearner, HasDamagedProgressRebuiltFromTheirCode) {
  solve("first-light");
  write(".dojo/progress.json", R"({"version": 1, "exerc)");
  EXPECT_THAT(dojo({"list"}), testing::FieldsAre(support::Ending::exited, 0,
                                                 testing::StartsWith("done    first-light"),
                                                 HasSubstr("is damaged")));
}

TEST_F(ALearner, KeepsProgressInFormatVersionOne) {
  write(".dojo/progress.json",
        R"({"version": 1, "exercises": {"first-light": {"done": true, "hints_seen": 2}}})");
  EXPECT_THAT(dojo({"list"}).output, testing::StartsWith("done    first-light"));
  EXPECT_THAT(dojo({"hint", "first-light"}).output, HasSubstr("Hint 3 of 3"));
}

TEST_F(ALearner, DoesNotHaveProgressFromALaterVersionOverwritten) {
  write(".dojo/progress.json", R"({"version": 2})");
  EXPECT_THAT(dojo({"hint", "first-light"}), IsAnExitWith(2));
  EXPECT_EQ(read(".dojo/progress.json"), R"({"version": 2})");
}

TEST_F(ALearner, WhoseEditorSavesByRenameAndKeepsTheTimeIsStillNoticed) {
  const auto outcome = watched({"watch", "first-light"}, R"(
      await ALoneCellDies
      cd "$DOJO_WORKSPACE/first-light/src"
      sed 's/return living/return {    }/' tick.cpp > .draft
      touch -r tick.cpp .draft
      mv .draft tick.cpp
      await TheMiddleOfADiagonalSurvives)");
  EXPECT_THAT(outcome, IsAnExitWith(130));
  EXPECT_THAT(outcome.output, HasSubstr("] 0 of "));
}

TEST_F(ALearner, CanBuildAnExerciseWithPlainCMake) {
  solve("first-light");
  const auto run = [&](std::vector<std::string> words) {
    return support::run({.words = std::move(words), .folder = workspace() / "first-light"});
  };
  ASSERT_THAT(run({"cmake", "-B", "out", "-G", "Ninja"}), IsAnExitWith(0));
  ASSERT_THAT(run({"cmake", "--build", "out"}), IsAnExitWith(0));
  EXPECT_THAT(read("first-light/out/build.ninja"), HasSubstr(" -g "));
  EXPECT_THAT(run({"ctest", "--test-dir", "out", "--no-tests=error"}), IsAnExitWith(0));
  EXPECT_THAT(dojo({"check", "first-light"}), IsAnExitWith(0));
}

TEST_F(ALearner, WithoutTheCheckerIsToldThatTheRulesAreUnchecked) {
  auto command = dojo_command({"check", "no-else"});
  command.environment["DOJO_CHECKER"] = "no-such-checker";
  EXPECT_THAT(support::run(command),
              testing::FieldsAre(support::Ending::exited, 2,
                                 HasSubstr("tests pass; rules unchecked"), testing::_));
}

TEST_F(ALearner, WithoutACompilerIsToldSoByTheDoctor) {
  auto command = dojo_command({"doctor"});
  command.environment["DOJO_CXX"] = "no-such-compiler";
  EXPECT_THAT(
      support::run(command),
      testing::FieldsAre(support::Ending::exited, 2, HasSubstr("PROBLEM  compiler"), testing::_));
}

TEST_F(ALearner, WithTwoDojosLosesNoProgress) {
  auto command = dojo_command({"hint"});
  const auto* const at_once =
      R"(for name in first-light four-rules no-else one-dot; do "$@" $name & "$@" $name & done; wait)";
  command.words.insert(command.words.begin(), {"sh", "-c", at_once, "sh"});
  support::run(command);
  for (const auto* name : {"first-light", "four-rules", "no-else", "one-dot"}) {
    EXPECT_THAT(dojo({"hint", name}).output, HasSubstr("Hint 3 of 3"));
  }
}

TEST_F(ALearner, HasTheirWorkMovedWholeThoughAFolderIsReadOnly) {
  using std::filesystem::perms;
  dojo({"start", "first-light"});
  write("first-light/src/tick.cpp", "their work");
  permissions(workspace() / "first-light/src", perms::owner_read | perms::owner_exec);
  EXPECT_THAT(dojo({"reset", "first-light"}), IsAnExitWith(0));
  EXPECT_EQ(read(".dojo/archive/first-light/001-reset/src/tick.cpp"), "their work");
  permissions(workspace() / ".dojo/archive/first-light/001-reset/src", perms::owner_all);
}

TEST_F(ALearner, HasAResetThatFailedFinishedByTheNextCommand) {
  using std::filesystem::perms;
  dojo({"start", "first-light"});
  write("first-light/src/tick.cpp", "their work");
  create_directories(workspace() / ".dojo/archive/first-light");
  permissions(workspace() / ".dojo/archive/first-light", perms::owner_read | perms::owner_exec);
  EXPECT_THAT(dojo({"reset", "first-light"}).errors, HasSubstr("the next command will finish"));
  permissions(workspace() / ".dojo/archive/first-light", perms::owner_all);
  dojo({"list"});
  EXPECT_EQ(read(".dojo/archive/first-light/001-reset/src/tick.cpp"), "their work");
  EXPECT_THAT(read("first-light/src/tick.cpp"), HasSubstr("return living;"));
}

TEST_F(ALearner, MayTestAHelperOfTheirOwnAndSeesSurvivorsOnlyOnAsking) {
  solve("four-rules");
  write("four-rules/src/rules.cpp",
        read("four-rules/src/rules.cpp") + "int twice(int n) { return 2 * n; }\n");
  write("four-rules/tests/four_rules_test.cpp",
        "int twice(int);\nTEST(Twice, Doubles) { EXPECT_EQ(twice(2), 4); }\n");
  EXPECT_THAT(dojo({"check", "four-rules"}).output,
              testing::AllOf(HasSubstr("12 of 12 wrong"), testing::Not(HasSubstr("hermit"))));
  EXPECT_THAT(dojo({"check", "four-rules", "--survivors"}).output, HasSubstr("SURVIVED  hermit"));
}

TEST_F(ALearner, CanTakeOverFromAMoveOfTheWalkThrough) {
  EXPECT_THAT(dojo({"solution", "no-else", "--steps", "--format", "json"}).output,
              HasSubstr("\"step\": 6"));
  dojo({"start", "no-else"});
  write("no-else/src/mine.hpp", "// Mine.");
  EXPECT_THAT(dojo({"solution", "no-else", "--from", "3"}).output,
              HasSubstr("rule findings: the tests pass"));
  EXPECT_EQ(read(".dojo/archive/no-else/001-move/src/mine.hpp"), "// Mine.");
  EXPECT_FALSE(exists(workspace() / "no-else/src/mine.hpp"));
}

}  // namespace
