#include "dojo/workshop/learner.hpp"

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
    return on(
        "src/tick.cpp",
        "#include \"tick.hpp\"\nstruct Row { int index; };\nCells tick(const Cells& living) {\n" +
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

TEST_F(AVerdict, IsNotFooledByAnEarlyExit) {
  EXPECT_THAT(on_tick("std::exit(0);"), HasSubstr("crash: "));
}

TEST_F(AVerdict, StopsAnEndlessLoop) {
  EXPECT_THAT(on_tick("for (;;) pause();"), HasSubstr("time-out: FirstLight.ALoneCellDies"));
}

TEST_F(AVerdict, StopsEndlessOutput) {
  EXPECT_THAT(on_tick("for (;;) std::cout << std::string(9999, 'O');"),
              HasSubstr("endless output: "));
}

TEST_F(AVerdict, StopsRunawayMemory) {
  EXPECT_THAT(on_tick("for (;;) new std::string(1 << 22, 'O');"), HasSubstr("runaway memory: "));
}

TEST_F(AVerdict, IsNotDoneForAnEmptyMain) {
  EXPECT_THAT(on("src/main.cpp", "int main() {}"), HasSubstr("no tests ran: "));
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
