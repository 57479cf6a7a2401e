#include "dojo/bench/code.hpp"

#include "dojo/bench/compiler_errors.hpp"
#include "dojo/bench/record.hpp"
#include "dojo/bench/tokens.hpp"
#include "helpers/project.hpp"
#include "support/files.hpp"

namespace dojo {
namespace {

using testing::ElementsAre;
using testing::Key;

TEST(AFile, NeedsWhatItIncludesAndNothingElse) {
  const Code code{{"test/life/a.cpp", "#include <life/b.hpp>\n#include <set>"},
                  {"src/life/b.hpp", "  #  include \"c.hpp\""},
                  {"src/life/c.hpp", "#include \"../life/b.hpp\""},
                  {"src/life/d.hpp", "#include CHOSEN_BY_A_MACRO"}};
  EXPECT_THAT(needed_by({"test/life/a.cpp"}, code, {"src"}),
              ElementsAre(Key("src/life/b.hpp"), Key("src/life/c.hpp"), Key("test/life/a.cpp")));
  EXPECT_EQ(needed_by({"src/life/d.hpp"}, code, {"src"}), code);
}

TEST(AFoldersCode, TakesInLinkedFoldersAndWhateverIsIncludedButNotCMakesOwn) {
  const support::TemporaryFolder home;
  write_code({{"work/a.CPP", "#include \"table.def\"\n#include \"../outside.hpp\"\n"},
              {"work/table.def", ""},
              {"work/notes.txt", ""},
              {"work/CMakeFiles/probe.cpp", ""},
              {"work/build/CMakeFiles/probe.cpp", ""},
              {"outside.hpp", ""},
              {"elsewhere/b.cc", ""}},
             home.path());
  std::filesystem::create_directory_symlink(home / "elsewhere", home / "work/linked");
  std::filesystem::create_directory_symlink(home.path(), home / "work/round");
  EXPECT_THAT(names_in(kata_in(home / "work", Includes::anywhere)),
              ElementsAre("../outside.hpp", "a.CPP", "linked/b.cc", "table.def"));
}

TEST(ARecord, HoldsAnyBytesAndIsNothingIfCutShort) {
  const Record record{{"end\n", std::string{"\0\xff\n1 2\n", 7}}, {"empty", ""}};
  const auto text = packed(record);
  for (std::size_t length = 0; length <= text.size(); ++length) {
    auto part = std::string_view{text}.substr(0, length);
    EXPECT_EQ(take_record(part), length == text.size() ? std::optional{record} : std::nullopt);
  }
}

TEST(ARecord, GivesNoFileOutsideItsFolder) {
  EXPECT_THAT(code_among({{"file /etc/a", ""}, {"file src/../../b", ""}, {"file src/c", ""}}),
              ElementsAre(Key("src/c")));
}

TEST(TheTokens, LeaveOutCommentsButNotWhatLooksLikeOneInAString) {
  EXPECT_THAT(code_tokens_of("\xEF\xBB\xBF"
                             "f(\"//\", /* a */ 1'0, R\"x(/*)x\"); // b"),
              ElementsAre("f", "(", "\"//\"", ",", "1'0", ",", "R\"x(/*)x\"", ")", ";"));
}

TEST(ACompilersComplaint, IsTheMachinesOnlyIfTheCompilerSaysSo) {
  EXPECT_TRUE(
      blames_the_machine("a.cpp:9:1: fatal error: error writing to x.s: No space left on device"));
  EXPECT_TRUE(blames_the_machine("g++: fatal error: Killed signal terminated program cc1plus"));
  EXPECT_FALSE(blames_the_machine("a.cpp:1:1: error: 'Killed' was not declared\n    1 | Killed;"));
}

}  // namespace
}  // namespace dojo
