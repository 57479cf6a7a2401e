#include "dojo/workshop/learner.hpp"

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
  EXPECT_THAT(outcome.output, HasSubstr("1 green, 1 red, 1 put back."));
  EXPECT_EQ(read(".dojo/archive/session/001-put-back/src/risky.cpp"), "a risky idea\n");
  EXPECT_THAT(read(".dojo/archive/session/002-session/tests/life_test.cpp"), HasSubstr("Sums"));
  EXPECT_FALSE(exists(workspace() / ".dojo/archive/session/002-session/src/risky.cpp"));
  EXPECT_THAT(support::files_under(workspace() / "session"), testing::IsEmpty());
}

TEST_F(ALearner, CannotOpenASessionUnderARuleThatDoesNotExist) {
  EXPECT_THAT(dojo({"session", "--rules", "no-semicolons"}), IsAnExitWith(2));
  EXPECT_FALSE(exists(workspace() / "session"));
}

}  // namespace
