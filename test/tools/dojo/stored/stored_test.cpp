#include "dojo/learner.hpp"

// Each archive here was written by the dojo of the commit that its name gives.
namespace {

using project::IsAnExitWith;
using testing::AllOf;
using testing::HasSubstr;

class AnOldWorkspace : public ALearner {
 protected:
  void unpack(const std::string& archive) const {
    create_directories(workspace());
    const auto stored = project::root() / "test/tools/dojo/stored" / archive;
    ASSERT_THAT(
        support::run({.words = {"cmake", "-E", "tar", "xf", stored}, .folder = workspace()}),
        IsAnExitWith(0));
  }
};

TEST_F(AnOldWorkspace, KeepsItsProgressItsHintsAndItsArchive) {
  unpack("workspace-b1b10ff.tar.gz");
  EXPECT_THAT(dojo({"list"}).output, HasSubstr("done    all-nine"));
  EXPECT_THAT(dojo({"check", "all-nine"}), IsAnExitWith(0));
  EXPECT_THAT(dojo({"check", "first-class-collections"}), IsAnExitWith(0));
  EXPECT_THAT(dojo({"hint", "first-light"}).output, HasSubstr("Hint 2 of 3"));
  EXPECT_THAT(dojo({"reset", "first-light", "--undo"}), IsAnExitWith(0));
  EXPECT_THAT(read("first-light/src/tick.cpp"), HasSubstr("My first try."));
}

TEST_F(AnOldWorkspace, KeepsItsStepsAndTakesMore) {
  unpack("workspace-500998b.tar.gz");
  EXPECT_THAT(dojo({"review", "first-light", "--restore", "2"}), IsAnExitWith(0));
  EXPECT_THAT(read("first-light/src/tick.cpp"), HasSubstr("My first try."));
  EXPECT_THAT(dojo({"review", "first-light"}).output,
              AllOf(HasSubstr("1  red: "), HasSubstr("3  green: "), HasSubstr("4  revert: ")));
}

TEST_F(AnOldWorkspace, HasItsUnfinishedResetFinished) {
  unpack("workspace-500998b.tar.gz");
  ASSERT_TRUE(exists(workspace() / ".dojo/moves"));
  dojo({"list"});
  EXPECT_THAT(read(".dojo/archive/four-rules/001-reset/src/rules.cpp"), HasSubstr("Half done."));
}

TEST_F(AnOldWorkspace, ResumesItsSession) {
  unpack("workspace-500998b.tar.gz");
  write("session/tests/life_test.cpp", "left red");
  EXPECT_THAT(watched({"session"}, "await 'Put back'").output, HasSubstr("Pair: Window desk"));
  EXPECT_THAT(read(".dojo/archive/session/002-session/tests/life_test.cpp"), HasSubstr("Sums"));
}

TEST_F(AnOldWorkspace, StillKnowsTheDesignBeforeItsChange) {
  unpack("workspace-500998b.tar.gz");
  EXPECT_THAT(dojo({"check", "highlife"}),
              AllOf(IsAnExitWith(0), testing::Field(&support::Outcome::output, HasSubstr("line"))));
}

}  // namespace
