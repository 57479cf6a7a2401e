#include "dojo/history/throwaway.hpp"
#include "dojo/render/terminal_text.hpp"
#include "dojo/series/diff.hpp"
#include "support/error.hpp"

namespace dojo {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class AHistory : public AThrowawayRepository {
 protected:
  void SetUp() override {
    AThrowawayRepository::SetUp();
    grow_an_answer();
    step("refactor: explain the answer", {source(42, "Six sevens.")}, "Chapter: Explaining");
  }
};

TEST_F(AHistory, ListsItsChaptersAndSteps) {
  EXPECT_THAT(history({"list"}), IsAnExitSaying(0, R"(
Chapter 1: Asking
   1  red: the answer is 42
   2  green: return 42

Chapter 2: Explaining
   3  refactor: explain the answer
)"));
}

TEST_F(AHistory, ShowsAStepsReasonAndDiff) {
  EXPECT_THAT(history({"show", "2"}), IsAnExitSaying(0, R"(Step 2 of 3: Asking
green: return 42

The reason.

src/life/answer.hpp
-inline int answer() { return 0; }
+inline int answer() { return 42; }
)"));
}

TEST_F(AHistory, FindsAStepByWordsOfItsSubject) {
  EXPECT_THAT(history({"show", "Answer", "explain"}), IsAnExitSaying(0, "Step 3 of 3"));
}

TEST_F(AHistory, SaysWhyItCannotFindAStep) {
  EXPECT_THAT(history({"show", "42"}), IsAnExitSaying(2, "they run from 1 to 3"));
  EXPECT_THAT(history({"show", "0"}), IsAnExitSaying(2, "they run from 1 to 3"));
  EXPECT_THAT(history({"show", "answer"}), IsAnExitSaying(2, "fits 2 steps"));
  EXPECT_THAT(history({"show", "question"}), IsAnExitSaying(2, "no subject has the words"));
}

TEST_F(AHistory, ShowsARedEvenWithoutACompiler) {
  auto command = history_command({"show", "1"});
  command.environment["DOJO_CXX"] = "no-such-compiler";
  EXPECT_THAT(support::run(command), IsAnExitSaying(0, "cannot be replayed here"));
}

TEST_F(AHistory, ReadsTheSameUnderALearnersOwnCommits) {
  const auto before = history({"list"}).output;
  commit("Try something", {source(7)});
  EXPECT_THAT(history({"list"}), IsAnExitSaying(0, before));
}

TEST_F(AHistory, KeepsEscapeSequencesFromTheTerminal) {
  step("refactor: \033[2J", {source(42, "\033[31m")});
  EXPECT_THAT(history({"show", "4"}).output, AllOf(HasSubstr("?[2J"), Not(HasSubstr("\033"))));
}

TEST_F(AHistory, InAShallowCloneSaysHowToGetTheRest) {
  commit("Add notes", {{"notes.md", ""}});
  git({"clone", "--depth=1", "file://" + repository().string(), outside("shallow")});
  for (const auto& words : {Words{"list"}, Words{"verify"}, Words{"verify", "--all"}}) {
    auto command = history_command(words);
    command.folder = outside("shallow");
    EXPECT_THAT(support::run(command), IsAnExitSaying(2, "git fetch --unshallow"));
  }
}

TEST_F(AHistory, InAnArchiveSaysHowToGetIt) {
  const auto archive = outside("archive");
  write_code({source(42)}, archive);
  EXPECT_THAT([&] { open_every_series({archive, archive}); },
              testing::ThrowsMessage<support::Error>(HasSubstr("git clone")));
}

TEST_F(AHistory, IsTheProjectsOwnWhereThereIsNoOther) {
  EXPECT_EQ(open_series("life", {outside(""), repository()}).steps().size(), 3U);
}

TEST_F(AHistory, NamesItsSeriesWhenAskedForAnother) {
  const Places places{repository(), repository()};
  EXPECT_THAT([&] { open_series("lief", places); },
              testing::ThrowsMessage<support::Error>(HasSubstr("Its series are: life")));
}

TEST_F(AThrowawayRepository, WithNoStepsHasNothingThatCouldPass) {
  commit("Import everything", {source(42)});
  EXPECT_THROW(open_every_series({repository(), repository()}), support::Error);
}

TEST_F(AHistory, GivesRenamedFilesTheirNewNamesAndPutsARedsTestsFirst) {
  git({"mv", "src/life/answer.hpp", "src/life/the reply.hpp"});
  step("red: rename", {{"test/life/a note.txt", "-- dashes\n"}});
  const History series{repository(), "life"};
  const auto diffs = diffs_of(series, series.steps().back());
  ASSERT_EQ(diffs.size(), 2U);
  EXPECT_EQ(diffs[0].file, "test/life/a note.txt");
  EXPECT_EQ(diffs[0].lines.at(0).text, "-- dashes");
  EXPECT_EQ(diffs[1].file, "src/life/the reply.hpp");
  EXPECT_EQ(diffs[1].note, "was src/life/answer.hpp");
}

TEST_F(AHistory, IsPagedByStepChapterAndScreenWithinItsEnds) {
  const auto steps = History{repository(), "life"}.steps();
  const auto press = [&](const char* key, Bookmark at) {
    return after_key(key, at, {.page_rows = 25, .screen_rows = 10}, steps);
  };
  EXPECT_EQ(press("n", {1, 5}), (Bookmark{2, 0}));
  EXPECT_EQ(press("n", {3, 5}), (Bookmark{3, 5}));
  EXPECT_EQ(press("p", {1, 0}), (Bookmark{1, 0}));
  EXPECT_EQ(press("]", {1, 0}), (Bookmark{3, 0}));
  EXPECT_EQ(press("[", {3, 0}), (Bookmark{1, 0}));
  EXPECT_EQ(press("k", {1, 0}), (Bookmark{1, 0}));
  EXPECT_EQ(press(" ", {1, 10}), (Bookmark{1, 15}));
  EXPECT_EQ(press(" ", {1, 15}), (Bookmark{2, 0}));
}

TEST_F(AHistory, ShowsAMarginNoteBesideItsStep) {
  commit("Add a note", {{"docs/history-notes.md", "- `green: return 42`: It is\n  shameless.\n"}});
  EXPECT_THAT(history({"show", "2"}), IsAnExitSaying(0, "margin:\nIt is shameless.\n"));
  EXPECT_THAT(history({"show", "3"}).output, Not(HasSubstr("margin")));
}

TEST_F(AHistory, ThatGitDoesNotTrustIsNotCalledAnArchive) {
  auto command = history_command({"list"});
  command.environment.insert({{"GIT_TEST_ASSUME_DIFFERENT_OWNER", "1"},
                              {"GIT_CONFIG_GLOBAL", "/dev/null"},
                              {"GIT_CONFIG_NOSYSTEM", "1"},
                              {"DOJO_KATAS", repository() / "katas"}});
  EXPECT_THAT(support::run(command), IsAnExitSaying(2, "safe.directory"));
}

}  // namespace
}  // namespace dojo
