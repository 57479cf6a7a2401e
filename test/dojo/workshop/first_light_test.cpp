#include "dojo/workshop/learner.hpp"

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

}  // namespace
