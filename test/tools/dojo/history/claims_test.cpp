#include "dojo/history/claims.hpp"

#include <gmock/gmock.h>

namespace dojo {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Evidence step(const std::string& subject, const Tests& tests, const std::string& fields = "") {
  return {.step = {.subject = subject, .body = "The reason.\n\nKata: life\n" + fields},
          .code = {{"src/life/tick.cpp", subject}},
          .replay = {.tests = tests}};
}

Evidence a_red() {
  return step("red: one", {{"A.One", false}}, "Fails: A.One");
}

Evidence a_green() {
  return step("green: one", {{"A.One", true}});
}

Faults after(const std::vector<Evidence>& earlier, const Evidence& now) {
  return faults_of(now, earlier, "life");
}

TEST(AStep, NeedsAReasonBesidesItsFields) {
  auto bare = a_red();
  bare.step.body = "Kata: life\nChapter: One\nFails: A.One\n";
  EXPECT_THAT(after({}, bare), ElementsAre("its body gives no reason"));
}

TEST(AStep, NeedsASubjectOfItsOwn) {
  EXPECT_THAT(after({a_red(), a_green()}, a_red()),
              ElementsAre("an earlier step has the same subject"));
}

TEST(AStep, RunsAtLeastOneTest) {
  EXPECT_THAT(after({}, step("refactor: nothing", {})), ElementsAre("it runs no test"));
}

TEST(ARed, MayNameItsFailuresWithAWildcard) {
  const Tests tests{{"A.One", false}, {"A.Two", false}, {"B.One", true}};
  EXPECT_THAT(after({}, step("red: all of A", tests, "Fails: A.*")), IsEmpty());
}

TEST(ARed, NamesEveryFailure) {
  EXPECT_THAT(after({}, step("red: two", {{"A.One", false}, {"A.Two", false}}, "Fails: A.One")),
              ElementsAre("A.Two fails, undeclared"));
}

TEST(ARed, NamesOnlyTestsThatExist) {
  EXPECT_THAT(after({}, step("red: typo", {{"A.One", true}}, "Fails: A.Eno")),
              ElementsAre("'Fails: A.Eno' names no test"));
}

TEST(ARed, NamesAtLeastOneTest) {
  EXPECT_THAT(after({}, step("red: none", {{"A.One", true}})),
              ElementsAre("a red needs a 'Fails:' line"));
}

TEST(ARed, IsNotFollowedByARefactoring) {
  EXPECT_THAT(after({a_red()}, step("refactor: hasty", {{"A.One", true}})),
              ElementsAre("only a green or a revert may follow a red"));
}

TEST(AGreen, FollowsARed) {
  EXPECT_THAT(after({a_red()}, a_green()), IsEmpty());
  EXPECT_THAT(after({}, a_green()), ElementsAre("a green must follow a red"));
}

TEST(AGreen, CannotExcuseAFailure) {
  EXPECT_THAT(after({a_red()}, step("green: almost", {{"A.One", false}}, "Fails: A.One")),
              ElementsAre("A.One fails, undeclared"));
}

TEST(ARefactoring, MayRenameATestThatItSaysItDrops) {
  EXPECT_THAT(after({a_green()}, step("refactor: rename", {{"A.Uno", true}}, "Drops: A.One")),
              IsEmpty());
}

TEST(ATestStep, AddsATestAndLeavesTheSourceAlone) {
  auto idle = step("test: nothing new", {{"A.One", true}});
  idle.step.changes_source = true;
  EXPECT_THAT(after({a_green()}, idle),
              ElementsAre("a test step must leave the source alone", "it adds no test"));
}

TEST(ARevert, GoesBackToPassingCodeAndMayLoseTests) {
  const auto mistake = step("red: two", {{"A.One", true}, {"A.Two", false}}, "Fails: A.Two");
  auto revert = step("revert: two", {{"A.One", true}});
  revert.code = a_green().code;
  EXPECT_THAT(after({a_red(), a_green(), mistake}, revert), IsEmpty());

  revert.code = a_red().code;
  EXPECT_THAT(after({a_red(), a_green(), mistake}, revert),
              ElementsAre("a revert must restore the code of an earlier passing step"));
}

TEST(AStart, OpensARouteAndNothingElse) {
  auto start = step("start: copy", {{"A.One", true}});
  EXPECT_THAT(after({}, start), ElementsAre("only a route's first step is a start"));

  start.step.body = "The reason.\n\nKata: detour";
  EXPECT_THAT(faults_of(start, {}, "detour"), IsEmpty());
  EXPECT_THAT(faults_of(start, std::vector{a_green()}, "detour"),
              ElementsAre("only a route's first step is a start"));
}

}  // namespace
}  // namespace dojo
