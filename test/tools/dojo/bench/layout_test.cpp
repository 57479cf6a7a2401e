#include "dojo/bench/layout.hpp"

#include "dojo/bench/code.hpp"
#include "helpers/project.hpp"
#include "support/files.hpp"

namespace dojo {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* one_test = "TEST(A, B) {}";

Words files_of(const Program& program) {
  Words files;
  std::ranges::transform(program.units, std::back_inserter(files), &Unit::file);
  return files;
}

TEST(ALayout, FindsTestsWhereverTheyAreKept) {
  const auto layout = layout_of({{"Contest.cpp", ""},
                                 {"game.tests.cpp", one_test},
                                 {"test-gtest/a.cc", one_test},
                                 {"test/unit/b.cpp", one_test},
                                 {"tests/helper.cpp", "// TEST(Not, One)"},
                                 {"tests/unwritten_test.cpp", ""}});
  EXPECT_THAT(layout.design, ElementsAre("Contest.cpp"));
  EXPECT_THAT(layout.others, ElementsAre("tests/helper.cpp"));
  EXPECT_THAT(layout.stages, ElementsAre("game.tests.cpp", "test-gtest/a.cc", "test/unit/b.cpp",
                                         "tests/unwritten_test.cpp"));
}

TEST(ALayout, LeavesOutOtherFrameworksAndTheirMainsWithANote) {
  const auto layout = layout_of({{"test-catch2/a.cpp", "#include <catch2/catch.hpp>"},
                                 {"test-catch2/main.cpp", "#define APPROVALS_CATCH"},
                                 {"test-doctest/a.cpp", "TEST_CASE(\"a\") {}"},
                                 {"test-gtest/a.cpp", one_test}});
  EXPECT_THAT(files_of(layout.programs().at(0)), ElementsAre("test-gtest/a.cpp"));
  EXPECT_THAT(layout.notes, ElementsAre(HasSubstr("test-catch2/a.cpp, test-doctest/a.cpp")));
}

TEST(ALayout, GivesEachStageTheNearestMainUnlessItHasItsOwn) {
  const std::string main = "int main() { return RUN_ALL_TESTS(); }";
  const auto programs = layout_of({{"test/a/main.cpp", main},
                                   {"test/b/main.cpp", main},
                                   {"test/b/one.cpp", one_test},
                                   {"test/b/two.cpp", one_test + main}})
                            .programs();
  EXPECT_THAT(files_of(programs.at(0)), ElementsAre("test/b/main.cpp", "test/b/one.cpp"));
  EXPECT_THAT(files_of(programs.at(1)), ElementsAre("test/b/two.cpp"));
}

TEST(ALayout, BuildsOnlyTheOtherPeoplesCodeThatIsIncluded) {
  const auto layout = layout_of({{"a_test.cpp", "#include <used.h>"},
                                 {"third_party/unused.cpp", ""},
                                 {"third_party/used.cpp", ""},
                                 {"third_party/used.h", ""}});
  EXPECT_THAT(files_of(layout.programs().at(0)), ElementsAre("third_party/used.cpp", "a_test.cpp"));
}

TEST(ALayout, TakesTheHeadersOfTheChosenVariant) {
  const auto layout = layout_of({{"a_test.cpp", "#include \"game.h\""},
                                 {"design.toml", "sources = ['two/']"},
                                 {"one/game.h", ""},
                                 {"two/game.h", ""}});
  EXPECT_THAT(layout.recipe.folders, ElementsAre("src", ".", "two"));
}

TEST(ALayout, NamesAFaultInItsSettings) {
  EXPECT_EQ(
      layout_of({{"design.toml", "sources = ['gone.cpp']"}}).error.value_or(Verdict{}).summary,
      "design.toml: there is no gone.cpp");
}

TEST(ALayout, ReadsFlagsAsAnyEditorSavesThem) {
  const auto layout = layout_of(
      {{"compile_flags.txt", "\xEF\xBB\xBF-std=c++17 \r\n\r\n-I\r\nmy api/\r\n-D A\r\n-lm"}});
  EXPECT_THAT(layout.recipe.dialect, ElementsAre("-std=c++17", "-DA"));
  EXPECT_THAT(layout.recipe.folders, ElementsAre("my api", "src", "."));
  EXPECT_THAT(layout.link_flags, ElementsAre("-lm"));
}

TEST(AKatasFolder, HoldsItsTestsDataButNoLeftoversNorItsOwnGoogleTest) {
  const support::TemporaryFolder folder;
  write_code({{"a_test.cpp", "open(\"seeds/\" + name);"},
              {"lib/googletest/src/gtest-all.cc", ""},
              {"notes.txt", ""},
              {"seeds/acorn.rle", ""},
              {"test/A.B.approved.txt", ""},
              {"test/A.B.received.txt", ""},
              {"test/a.o", ""}},
             folder.path());
  EXPECT_THAT(names_in(kata_in(folder.path())),
              ElementsAre("a_test.cpp", "seeds/acorn.rle", "test/A.B.approved.txt"));
}

TEST(AKatasFolder, IsRefusedIfItIsAWholeProduct) {
  const support::TemporaryFolder folder;
  for (int number = 0; number <= 200; ++number) {
    support::write_file(folder / fmt::format("{}.cpp", number), "");
  }
  EXPECT_THAT([&] { kata_in(folder.path()); },
              ThrowsMessage<support::Error>(HasSubstr("the limits are 200 sources")));
  EXPECT_THAT([&] { support::files_under(folder.path(), 200); },
              ThrowsMessage<support::Error>(HasSubstr("the limit is 200 files")));
}

}  // namespace
}  // namespace dojo
