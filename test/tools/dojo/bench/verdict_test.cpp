#include "dojo/bench/test_run.hpp"
#include "dojo/learner.hpp"

namespace {

using testing::AllOf;
using testing::HasSubstr;

class AVerdict : public ALearner {
 protected:
  AVerdict() { solve("first-light"); }

  std::string on(const std::string& file, const std::string& text,
                 const std::string& compiler = "") const {
    write("first-light/" + file, text);
    auto command = dojo_command({"check", "first-light"});
    command.environment["DOJO_CXX"] = compiler;
    const auto outcome = support::run(command);
    EXPECT_THAT(outcome, project::IsAnExitWith(1));
    return outcome.output;
  }

  std::string on_tick(const std::string& body, const std::string& compiler = "") const {
    return on("src/tick.cpp",
              "#include <gmock/gmock.h>\n#include \"tick.hpp\"\nstruct Row { int index; }; "
              "Cells tick(const Cells& living) {\n" +
                  body + "\nreturn living; }\n",
              compiler);
  }
};

TEST_F(AVerdict, ShowsOnlyTheFirstCompileError) {
  EXPECT_THAT(
      on_tick("first_slip; second_slip;\nthird_slip;"),
      AllOf(HasSubstr("compile error: see src/tick.cpp:4"), testing::Not(HasSubstr("third_slip"))));
}

TEST_F(AVerdict, ExplainsWhatAWrappedTypeLacksUnderEitherCompiler) {
  for (const std::string compiler : {"", "g++"}) {
    SCOPED_TRACE(compiler);
    const auto points_at_the_line = HasSubstr("compile error: see src/tick.cpp:4");
    EXPECT_THAT(on_tick("EXPECT_EQ(Row{}, Row{});", compiler),
                AllOf(HasSubstr("operator==(const YourType&)"), points_at_the_line));
    EXPECT_THAT(on_tick("std::set<Row> rows; rows.insert(Row{});", compiler),
                AllOf(HasSubstr("has no order"), points_at_the_line));
    EXPECT_THAT(on_tick("std::unordered_set<Row> rows;", compiler),
                AllOf(HasSubstr("needs a hash"), points_at_the_line));
    EXPECT_THAT(on_tick("std::cout << Row{};", compiler),
                AllOf(HasSubstr("has no printer"), points_at_the_line));
  }
}

TEST_F(AVerdict, NamesAFunctionThatIsNotDefined) {
  EXPECT_THAT(on("src/tick.cpp", ""),
              AllOf(HasSubstr("declared but not defined"), HasSubstr("tick(")));
}

TEST_F(AVerdict, ExplainsBytesInAFailure) {
  EXPECT_THAT(on_tick("EXPECT_EQ((Position{0, 0}), (Position{0, 1}));"),
              HasSubstr("void PrintTo("));
}

TEST_F(AVerdict, ShowsWhatTheFailingTestPrinted) {
  EXPECT_THAT(on_tick("std::cout << \"here I am\\n\";"), HasSubstr("Printed:\nhere I am\n"));
}

TEST_F(AVerdict, NamesTheTestThatCrashed) {
  EXPECT_THAT(on_tick("std::abort();"), HasSubstr("crash: FirstLight.ALoneCellDies"));
}

TEST_F(AVerdict, GivesTheWarningAndTheLineOfAMissingReturn) {
  EXPECT_THAT(
      on("src/tick.cpp",
         "#include \"tick.hpp\"\nCells tick(const Cells& living) {\n  if (living.empty()) return "
         "{};\n}\n"),
      AllOf(HasSubstr("src/tick.cpp:4:1: warning: "), HasSubstr("crash: FirstLight.ALoneCellDies"),
            HasSubstr("without returning a value, at src/tick.cpp:2")));
}

TEST_F(AVerdict, KeepsAccentsAndTakesTheForceOutOfEscapeCodes) {
  EXPECT_THAT(on("tests/\033[31m.cpp", R"(TEST(A, B) { FAIL() << "déjà \033[2J"; })"),
              AllOf(HasSubstr("déjà ?[2J"), testing::Not(HasSubstr("\033"))));
}

TEST_F(AVerdict, ShowsAFailureInASuitesSetUp) {
  EXPECT_THAT(on("tests/suite_test.cpp", R"(struct S : testing::Test {
                static void SetUpTestSuite() { FAIL() << "no board"; } };
                TEST_F(S, T) {})"),
              HasSubstr("no board"));
}

TEST_F(AVerdict, NamesBothFilesThatDefineSomething) {
  EXPECT_THAT(on("src/again.cpp", "#include \"tick.hpp\"\nCells tick(const Cells&) { return {}; }"),
              HasSubstr("defined twice, in src/again.cpp and src/tick.cpp"));
}

TEST_F(AVerdict, IsNotDoneWhenAnotherFileKeepsTestsFromRunning) {
  EXPECT_THAT(on("src/extra.cpp", R"(
      struct Later : testing::Environment { void SetUp() override { GTEST_SKIP(); } };
      auto* const later = testing::AddGlobalTestEnvironment(new Later);)"),
              HasSubstr("no tests ran: "));
  EXPECT_THAT(on("src/extra.cpp", R"(int main(int count, char** words) {
      testing::InitGoogleTest(&count, words);
      GTEST_FLAG_SET(filter, "-*ALoneCellDies");
      return RUN_ALL_TESTS(); })"),
              HasSubstr("no tests ran: FirstLight.ALoneCellDies"));
}

TEST_F(AVerdict, CountsTestsWithOtherEndingsAndInLinkedFolders) {
  write("elsewhere/more.CPP", "TEST(A, B) { FAIL(); }");
  create_directory_symlink(workspace() / "elsewhere", workspace() / "first-light/tests/linked");
  EXPECT_THAT(on("tests/fine.cxx", "TEST(A, C) {}"),
              HasSubstr("failing test: A.B (0 of 1 pass), in stage 3 of 3"));
}

TEST_F(AVerdict, NoticesAHeaderThatComesToHideAnother) {
  ASSERT_THAT(dojo({"check", "first-light"}), project::IsAnExitWith(0));
  EXPECT_THAT(on("tick.hpp", "#error hidden"), HasSubstr("compile error: see tick.hpp:1"));
}

TEST_F(AVerdict, AllowsCommentsInAGivenTestAndCMakesOwnFiles) {
  const std::string tests = "first-light/tests/first_light_test.cpp";
  write(tests, "/* Mine. */\n" + read(tests) + "// And this.\n");
  write("first-light/CMakeFiles/3.25/CMakeCXXCompilerId.cpp", "int main() {}");
  EXPECT_THAT(dojo({"check", "first-light"}), project::IsAnExitWith(0));
}

TEST_F(AVerdict, IsNotFooledByAnEarlyExit) {
  EXPECT_THAT(on_tick("std::exit(0);"), HasSubstr("crash: "));
}

TEST_F(AVerdict, StopsAnEndlessLoop) {
  EXPECT_THAT(on_tick("for (;;) pause();"), HasSubstr("time-out: FirstLight.ALoneCellDies"));
}

TEST_F(AVerdict, StopsABusyLoop) {
  const dojo::Code code{
      {"a.cpp",
       "#include <gtest/gtest.h>\nTEST(A, Spins) { for (volatile int turn = 0;;) turn = 1; }"}};
  const dojo::Executable spinning{dojo::Bench::trusting(), {dojo::units_of({"a.cpp"}, code)}};
  EXPECT_THAT(plain_text_of(run_tests(spinning, {.seconds = 1}).verdict),
              HasSubstr("time-out: A.Spins was stopped after 1 second"));
}

TEST_F(AVerdict, StopsEndlessOutput) {
  EXPECT_THAT(on_tick("for (;;) std::cout << std::string(9999, 'O');"),
              HasSubstr("endless output: "));
}

TEST_F(AVerdict, StopsRunawayMemory) {
  EXPECT_THAT(on_tick("for (;;) new std::string(1 << 22, 'O');"), HasSubstr("runaway memory: "));
}

TEST_F(AVerdict, IsNotFooledByAnEmptyMain) {
  write("first-light/src/main.cpp", "int main() {}");
  EXPECT_THAT(on_tick(""), HasSubstr("failing test: FirstLight.ALoneCellDies"));
}

TEST_F(AVerdict, LetsLearnersParkATestOfTheirOwn) {
  write("first-light/tests/my_test.cpp", "#include <gtest/gtest.h>\nTEST(My, DISABLED_Next) {}");
  EXPECT_THAT(dojo({"check", "first-light"}).output,
              AllOf(HasSubstr("My.DISABLED_Next"), HasSubstr("done: 8 tests passed")));
}

TEST_F(AVerdict, IsNotDoneWhenTheTestsAreDeletedEmptiedOrDisabled) {
  const std::string tests = "tests/first_light_test.cpp";
  EXPECT_THAT(on(tests, ""), HasSubstr("no tests ran: "));
  EXPECT_THAT(on(tests, "TEST(FirstLight, DISABLED_ALoneCellDies) {}"),
              HasSubstr("no tests ran: "));
  EXPECT_THAT(on(tests, "TEST(FirstLight, ALoneCellDies) {}"), HasSubstr("given files changed: "));
  remove(workspace() / "first-light" / tests);
  EXPECT_THAT(dojo({"check", "first-light"}).output, HasSubstr("no tests ran: "));
  dojo({"start", "first-light"});
  EXPECT_THAT(dojo({"check", "first-light"}).output, HasSubstr("done: "));
}

}  // namespace
