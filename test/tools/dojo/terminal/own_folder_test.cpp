#include "dojo/own_kata.hpp"

namespace {

using project::IsAnExitWith;
using testing::AllOf;
using testing::HasSubstr;

TEST_F(AnOwnKata, IsCheckedAndReviewedWhereItLiesAndNothingIsWrittenInIt) {
  const dojo::Code files{{"include/toll.hpp", "int toll();"},
                         {"lib/toll.cc", "int toll() { return 2; }\nint main() { for (;;) {} }"},
                         {"main.cpp", "int main() { return 1; }"},
                         {"test/toll.cpp", tests(R"(#include <fstream>
                           #include <toll.hpp>
                           TEST(Toll, IsTwo) { std::ofstream{"litter"}; EXPECT_EQ(toll(), 2); })")}};
  EXPECT_EQ(said_of(files), "done: 1 test passed\n");
  EXPECT_THAT(dojo({"review", "./my kata", "--format", "json"}).output, HasSubstr("\"done\""));
  EXPECT_THAT(dojo({"review", kata(), "--restore", "1"}).errors, HasSubstr("changes nothing"));
  EXPECT_EQ(dojo::files_in(kata()), files);
}

TEST_F(AnOwnKata, GetsNoWorkspaceWhenItIsTheCurrentFolder) {
  dojo::write_code({{"kata.cpp", tests("TEST(A, B) {}")}}, kata());
  auto command = dojo_command({"check", "."});
  command.folder = kata();
  command.environment["DOJO_WORKSPACE"] = "";
  command.environment["XDG_STATE_HOME"] = workspace();
  EXPECT_THAT(support::run(command), IsAnExitWith(0));
  EXPECT_FALSE(exists(kata() / "workspace"));
}

TEST_F(AnOwnKata, FindsItsDataAndNoticesThatItChanges) {
  EXPECT_THAT(checked({{"tests/row.txt", "OOO"}, {"tests/golden.cpp", tests(R"(#include <fstream>
                TEST(Row, IsRead) {
                  EXPECT_EQ(std::ifstream{"tests/row.txt"}.get(), 'O');
                  EXPECT_EQ(std::ifstream{"row.txt"}.get(), 'O');
                })")}}),
              IsAnExitWith(0));
  EXPECT_THAT(said_of({{"tests/row.txt", "..."}}), HasSubstr("failing test: "));
}

TEST_F(AnOwnKata, IsAskedToChooseAmongItsVariants) {
  EXPECT_THAT(
      said_of({{"one.cc", "int score() { return 1; }"},
               {"two.cc", "int score() { return 2; }"},
               {"a_test.cc", tests("int score();\nTEST(A, B) { EXPECT_EQ(score(), 2); }")}}),
      AllOf(HasSubstr("in one.cc and two.cc"), HasSubstr("sources = [\"one.cc\"]")));
  EXPECT_THAT(checked({{"design.toml", "sources = [\"two.cc\"]"}}), IsAnExitWith(0));
}

TEST_F(AnOwnKata, IsBuiltWithItsOwnFlagsAndToldOfAWrongOne) {
  EXPECT_THAT(checked({{"compile_flags.txt", "-DLIVES=3\n-Werror\n"},
                       {"a_test.cc", tests("TEST(A, B) { int unused; EXPECT_EQ(LIVES, 3); }")}}),
              IsAnExitWith(0));
  EXPECT_THAT(said_of({{"compile_flags.txt", "-fno-such-thing\n"}}),
              AllOf(HasSubstr("-fno-such-thing"), HasSubstr("see compile_flags.txt")));
}

TEST_F(AnOwnKata, MayParkATestAndHoldAFileThatNeedsAMissingLibrary) {
  EXPECT_THAT(said_of({{"window.cpp", "#include <no_such/window.h>"},
                       {"tests/t.cpp", tests("TEST(A, B) {}\nTEST(A, DISABLED_C) { FAIL(); }")}}),
              AllOf(HasSubstr("window.cpp is left out"), HasSubstr("A.DISABLED_C"),
                    HasSubstr("done: 1 test passed")));
}

TEST_F(AnOwnKata, IsToldIfItHasNoGoogleTestTests) {
  EXPECT_THAT(said_of({{"test/a.cpp", "#include <doctest/doctest.h>"}}),
              HasSubstr("no tests ran: there is no GoogleTest test"));
}

TEST_F(AnOwnKata, KeepsItsFlagsAndLayoutInASession) {
  dojo::write_code({{"compile_flags.txt", "-DLIVES=3\n"},
                    {"test/a.cc", tests("TEST(A, B) { EXPECT_EQ(LIVES, 3); }")}},
                   kata());
  EXPECT_THAT(watched({"session", "--from", kata()}, "await 'Your kata is in'").output,
              HasSubstr("done: 1 test passed"));
}

}  // namespace
