#include "dojo/bench/code.hpp"
#include "dojo/bench/stages.hpp"
#include "dojo/own_kata.hpp"

namespace {

using project::IsAnExitWith;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class APlainCompiler : public AnOwnKata {};

TEST_F(APlainCompiler, WantsEveryInclude) {
  const auto outcome = checked(
      {{"src/row.cpp", "std::vector<int> row;\n"}, {"tests/row_test.cpp", tests("TEST(A, B) {}")}});
  EXPECT_THAT(outcome, IsAnExitWith(1));
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("src/row.cpp:1"), HasSubstr("#include is missing")));
  EXPECT_THAT(checked({{"src/row.cpp", "#include <vector>\nstd::vector<int> row;\n"}}),
              IsAnExitWith(0));
}

TEST_F(APlainCompiler, WantsGoogleMockForAMatcherAndAHeadersOwnIncludesBeforeGoogleTest) {
  const std::string googletest = "#include <gtest/gtest.h>\n";
  EXPECT_THAT(said_of({{"tests/a.cpp", googletest + "TEST(A, B) { EXPECT_THAT(1, 1); }"}}),
              HasSubstr("#include is missing"));
  EXPECT_THAT(said_of({{"src/row.hpp", "using Row = std::vector<int>;\n"},
                       {"tests/a.cpp", "#include \"row.hpp\"\n" + googletest + "TEST(A, B) {}"}}),
              HasSubstr("#include is missing"));
}

TEST_F(APlainCompiler, WantsAnIncludeWhereverCodeComesBeforeGoogleMock) {
  const std::string test = "#include <gmock/gmock.h>\nTEST(A, B) {}";
  const std::string row = "using Row = std::vector<int>;\n";
  EXPECT_THAT(said_of({{"src/row.hpp", "#pragma once\n#include <cstddef>\n" + row},
                       {"src/all.hpp", "#pragma once\n#include \"row.hpp\"\n"},
                       {"tests/a.cpp", "#include <cstdint>\n#include \"all.hpp\"\n" + test}}),
              HasSubstr("#include is missing"));
  EXPECT_EQ(said_of({{"src/row.hpp", "#pragma once\n#include <gmock/gmock.h>\n" + row}}),
            "done: 1 test passed\n");
}

TEST_F(APlainCompiler, AllowsNamesThatOnlyGoogleTestsHeadersHaveTaken) {
  EXPECT_EQ(said_of({{"src/fate.cpp", "enum Fate { kill, pause };\n"},
                     {"tests/row_test.cpp", tests("TEST(A, B) {}")}}),
            "done: 1 test passed\n");
}

TEST_F(APlainCompiler, NamesAFileInUtf16) {
  using std::operator""s;
  EXPECT_THAT(said_of({{"src/row.cpp", "\xFF\xFEi\0n\0t\0 \0a\0;\0"s},
                       {"tests/row_test.cpp", tests("TEST(A, B) {}")}}),
              HasSubstr("src/row.cpp:1:1: error: this file is in UTF-16; save it as UTF-8"));
}

TEST_F(APlainCompiler, ReadsAHeaderAgainThatIsNamedByItsFullPath) {
  const auto header = workspace().parent_path() / "elsewhere.hpp";
  support::write_file(header, "");
  EXPECT_THAT(checked({{"src/row.cpp", "#include \"" + header.string() + "\"\n"},
                       {"tests/row_test.cpp", tests("TEST(A, B) {}")}}),
              IsAnExitWith(0));
  support::write_file(header, "this is not C++");
  EXPECT_THAT(checked({}), IsAnExitWith(1));
}

TEST_F(APlainCompiler, IsNotLeftToFillTheCacheWithOneArray) {
  EXPECT_THAT(said_of({{"src/grid.cpp", "char grid[70'000'000] = {1};\n"},
                       {"tests/row_test.cpp", tests("TEST(A, B) {}")}}),
              HasSubstr("src/grid.cpp compiles to more than 64 MB"));
}

TEST_F(AnOwnKata, IsToldTheParameterOfAFailure) {
  EXPECT_THAT(said_of({{"tests/a_test.cpp", tests(R"(
    class Count : public testing::TestWithParam<int> {};
    TEST_P(Count, IsEven) { EXPECT_TRUE(GetParam() % 2 == 0); }
    INSTANTIATE_TEST_SUITE_P(Some, Count, testing::Values(2, 37));)")}}),
              HasSubstr("With the parameter 37"));
}

TEST_F(AnOwnKata, SeesWhatItPrintedOnAGreenAndGetsNoWarningFromADeathTest) {
  EXPECT_EQ(said_of({{"tests/a_test.cpp", tests(R"(
    TEST(A, Prints) { std::cout << "hello\n"; EXPECT_DEATH(std::abort(), ""); })")}}),
            "Printed:\nhello\n\ndone: 1 test passed\n");
  EXPECT_THAT(dojo({"check", kata(), "--format", "json"}).output,
              HasSubstr(R"("printed": "hello\n")"));
}

TEST_F(AnOwnKata, SeesWhatItPrintedBeforeItStopped) {
  EXPECT_THAT(said_of({{"tests/a_test.cpp", tests(R"(
    TEST(A, Passes) { std::printf("earlier"); }
    TEST(A, Stops) { std::printf("so far"); _exit(3); })")}}),
              AllOf(HasSubstr("Printed:\nso far"), Not(HasSubstr("earlier"))));
}

TEST_F(AnOwnKata, ThatIsDoneBuildsWithTheKitsCMake) {
  const auto passing = tests("#include <toll.hpp>\nTEST(Toll, IsTwo) { EXPECT_EQ(toll(), TWO); }");
  auto files = dojo::overlaid(
      dojo::learners_kit(), {{"CMakeLists.txt", support::read_file(dojo::katas_folder() /
                                                                   "session/start/CMakeLists.txt")},
                             {"compile_flags.txt", "-D\nTWO=2\n"},
                             {"design.toml", "sources = [\"lib\", \"include\", \"src/time.h\"]\n"},
                             {"include/toll.hpp", "int toll();"},
                             {"lib/toll.cc", "int toll() { return 2; }\nint main() { return 1; }"},
                             {"other/toll.cc", "int toll() { return 3; }"},
                             {"src/time.h", "not the standard library's"},
                             {"test-catch2/toll.cpp", "#include <catch2/catch.hpp>\n"},
                             {"tests/test.cpp", passing},
                             {"tests/more/test.cpp", passing},
                             {"lib/a toll.tests.cpp", passing}});
  ASSERT_THAT(said_of(files), HasSubstr("done: 3 tests passed"));
  // This is about which files CMake takes, so it may as well have GoogleTest precompiled.
  const auto words = dojo::Toolchain::chosen().compile(dojo::Flavour::gmock_first);
  const auto flags = fmt::format("'{}'", fmt::join(words.begin() + 1, words.end(), "' '"));
  const auto* const build_and_test =
      "cmake -G Ninja -B build -DCMAKE_CXX_STANDARD=20 -DCMAKE_CXX_EXTENSIONS=OFF && "
      "cmake --build build && cd build && ctest";
  const auto outcome = support::run({.words = {"sh", "-c", build_and_test},
                                     .folder = kata(),
                                     .environment = {{"CXX", words.front()}, {"CXXFLAGS", flags}}});
  EXPECT_THAT(outcome.output, HasSubstr("0 tests failed out of 3")) << outcome.errors;
}

}  // namespace
