#include "dojo/learner.hpp"

namespace {

using project::IsAnExitWith;
using testing::HasSubstr;

TEST_F(ALearner, UnderTestCommitOrRevertLosesARedSaveOnlyToTheArchive) {
  const auto outcome = watched({"session", "--tcr"}, R"(
      await 'no tests ran'
      cd "$DOJO_WORKSPACE/session"
      echo 'TEST(Sums, Add) { EXPECT_EQ(1 + 1, 2); }' >> tests/life_test.cpp
      await 'done: 1 test passed'
      echo 'a risky idea' > src/risky.cpp
      await 'Put back')");
  EXPECT_THAT(outcome, IsAnExitWith(0));
  EXPECT_THAT(outcome.output, HasSubstr("1 red, 1 test, 1 revert."));
  EXPECT_EQ(read(".dojo/archive/session/001-put-back/src/risky.cpp"), "a risky idea\n");
  EXPECT_THAT(read(".dojo/archive/session/002-session/tests/life_test.cpp"), HasSubstr("Sums"));
  EXPECT_FALSE(exists(workspace() / ".dojo/archive/session/002-session/src/risky.cpp"));
  EXPECT_THAT(support::files_under(workspace() / "session"), testing::IsEmpty());
}

TEST_F(ALearner, CannotOpenASessionUnderARuleThatDoesNotExist) {
  EXPECT_THAT(dojo({"session", "--rules", "no-semicolons"}), IsAnExitWith(2));
  EXPECT_FALSE(exists(workspace() / "session"));
}

TEST_F(ALearner, CannotOpenASecondSessionInOneWorkspace) {
  EXPECT_THAT(watched({"session"}, R"(
      await 'no tests ran'
      "$@" 2>> "$log"
      echo "the second gave $?" >> "$log")")
                  .output,
              testing::AllOf(HasSubstr("already running"), HasSubstr("the second gave 2")));
}

TEST_F(ALearner, LosesNothingToAPutBackWhileAFolderCannotBeRead) {
  stop_root_from_reading_everything();
  if (dojo({"list"}).errors.find("Permission denied") != std::string::npos) {
    GTEST_SKIP() << "the checkout is in another user's private folder";
  }
  const auto outcome = watched({"session", "--tcr"}, R"(
      await 'no tests ran'
      cd "$DOJO_WORKSPACE/session"
      mkdir -m 0 src/locked
      await 'cannot read'
      echo 'a red idea' > tests/life_test.cpp
      sleep 3
      grep -q 'a red idea' tests/life_test.cpp || exit 8
      chmod 700 src/locked
      await 'Put back')");
  EXPECT_THAT(outcome, IsAnExitWith(0));
  EXPECT_EQ(read(".dojo/archive/session/001-put-back/tests/life_test.cpp"), "a red idea\n");
}

TEST_F(ALearner, ResumesAfterAClosedTerminalWithTheSameConstraintsAndLastGreen) {
  watched({"session", "--tcr", "--pair", "Window desk"}, R"(
      await 'no tests ran'
      echo 'TEST(Sums, Add) { EXPECT_EQ(1 + 1, 2); }' >> "$DOJO_WORKSPACE/session/tests/life_test.cpp"
      await 'done: 1 test passed'
      kill -HUP $dojo; wait $dojo; exit)");
  write("session/tests/life_test.cpp", "left red");
  EXPECT_THAT(
      watched({"session"}, "await 'Put back'").output,
      testing::AllOf(HasSubstr("Pair: Window desk"), HasSubstr("1 red, 1 test, 1 revert.")));
  EXPECT_THAT(read(".dojo/archive/session/002-session/tests/life_test.cpp"), HasSubstr("Sums"));
}

TEST_F(ALearner, CanSeedASessionWithTheirOwnFiles) {
  write("bowling/tests/game_test.cpp",
        "#include <gtest/gtest.h>\nTEST(Bowling, Scores) { EXPECT_EQ(1 + 1, 2); }");
  EXPECT_THAT(
      watched({"session", "--from", workspace() / "bowling"}, "await 'done: 1 test passed'"),
      IsAnExitWith(0));
  EXPECT_FALSE(exists(workspace() / ".dojo/archive/session/001-session/src/life.hpp"));
}

}  // namespace
