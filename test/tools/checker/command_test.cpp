#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "helpers/project.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/process.hpp"

namespace {

namespace fs = std::filesystem;
using project::IsAnExitWith;
using support::Outcome;
using testing::AllOf;
using testing::EndsWith;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

auto IsClean() {
  return AllOf(IsAnExitWith(0), Field(&Outcome::output, HasSubstr("0 findings")));
}

auto HasFindings(const std::string& text) {
  return AllOf(IsAnExitWith(1), Field(&Outcome::output, HasSubstr(text)));
}

auto IsRefusal(const std::string& cause) {
  return AllOf(IsAnExitWith(2), Field(&Outcome::output, IsEmpty()),
               Field(&Outcome::errors, HasSubstr(cause)));
}

std::string repeated(const std::string& text, std::size_t times) {
  return fmt::to_string(fmt::join(std::vector(times, text), ""));
}

class Calisthenics : public testing::Test {
 protected:
  fs::path path(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, const std::string& text) const {
    support::write_file(path(name), text);
  }

  Outcome run(std::vector<std::string> words) const {
    words.insert(words.begin(), "calisthenics");
    auto command = project::command(words);
    command.folder = folder_.path();
    command.environment["XDG_CACHE_HOME"] = path(".cache");
    return support::run(command);
  }

  std::vector<fs::path> precompiled_headers() const {
    const auto cache = path(".cache/life-kata/headers");
    std::vector<fs::path> headers;
    for (const auto& file : support::files_under(cache)) {
      if (file.extension() == ".pch") {
        headers.push_back(cache / file);
      }
    }
    return headers;
  }

 private:
  support::TemporaryFolder folder_;
};

TEST_F(Calisthenics, ShowsAFindingWithItsLineACaretAdviceAndASummary) {
  write("game.cpp", "int tmp;\n");
  const auto outcome = run({"game.cpp"});
  EXPECT_THAT(outcome, IsAnExitWith(1));
  EXPECT_THAT(outcome.output,
              StartsWith("game.cpp:1:5: warning: 'tmp' is an abbreviation [no-abbreviations]\n"
                         "    1 | int tmp;\n"
                         "      |     ^\n"
                         "      = Write the name in full."));
  EXPECT_THAT(outcome.output,
              EndsWith("    1  no-abbreviations\n1 finding and 0 waivers in 1 file.\n"));
}

TEST_F(Calisthenics, CountsColumnsInCharacters) {
  write("été.cpp", "\xEF\xBB\xBFint\tété, tmp;\r\n");
  EXPECT_THAT(run({"été.cpp"}),
              AllOf(HasFindings("été.cpp:1:10:"), HasFindings("|    \t     ^\n")));
}

TEST_F(Calisthenics, WritesJson) {
  write("src/game.cpp",
        "int tmp;\nint idx;  // calisthenics: allow no-abbreviations: it is given\n");
  EXPECT_THAT(
      run({"src", "--format", "json"}),
      AllOf(HasFindings(R"("file": "src/game.cpp")"), HasFindings(R"("source": "int tmp;")"),
            HasFindings(R"("no-abbreviations": 1)"), HasFindings(R"("reason": "it is given")")));
}

TEST_F(Calisthenics, WritesSarif) {
  write("my game.cpp", "int tmp;  // Not UTF-8: \xE9\n");
  EXPECT_THAT(
      run({"my game.cpp", "--format", "sarif"}),
      AllOf(HasFindings(R"("version": "2.1.0")"), HasFindings(R"("uri": "my%20game.cpp")"),
            HasFindings(R"("ruleId": "no-abbreviations")"), HasFindings(R"("startColumn": 5)")));
}

TEST_F(Calisthenics, GivesCodeScanningAnEndAFingerprintAndAPathFromTheRepository) {
  write("game/.git/HEAD", "");
  const auto has_it =
      AllOf(HasFindings(R"("uri": "src/game.cpp")"), HasFindings(R"("endColumn": 8)"),
            HasFindings(R"("primaryLocationLineHash": "122a3200026c8ad8:1")"));
  write("game/src/game.cpp", "int tmp;\n");
  EXPECT_THAT(run({"game", "--format", "sarif"}), AllOf(has_it, HasFindings(R"("endLine": 1)")));
  write("game/src/game.cpp", "// Moved down.\r\nint\ttmp;\r\n");
  EXPECT_THAT(run({path("game/src"), "--format", "sarif"}), has_it);
}

TEST_F(Calisthenics, TellsCodeScanningOfAFileThatDoesNotCompileAndKeepsTheOtherResults) {
  write("game.cpp", "int first = one;\n");
  EXPECT_THAT(run({".", "--format", "sarif"}).output, HasSubstr(R"("executionSuccessful": false)"));
  write("other.cpp", "int tmp;\n");
  EXPECT_THAT(run({".", "--format", "sarif"}).output,
              AllOf(HasSubstr(R"("executionSuccessful": true)"), HasSubstr("does not compile"),
                    HasSubstr("'tmp'")));
}

TEST_F(Calisthenics, LeavesOutOtherPeoplesCodeUnlessItIsNamed) {
  write("src/game.cpp", "#include \"../third_party/clamp.hpp\"\n");
  write("third_party/clamp.hpp", "int tmp;\n");
  EXPECT_THAT(run({"."}), AllOf(IsClean(), Field(&Outcome::output, EndsWith("it: third_party\n"))));
  EXPECT_THAT(run({".", "third_party/"}), HasFindings("'tmp'"));
  EXPECT_THAT(run({".", "third_party/"}).output, Not(HasSubstr("Left out")));
  EXPECT_THAT(run({".", "--exclude", "src"}), IsRefusal("name third_party"));
}

TEST_F(Calisthenics, PrintsNoEscapeCodeFromAFilesName) {
  write("a\033[2J.cpp", "int tmp;  // \u009B\nint whole;  // calisthenics: allow no-else: none\n");
  write("b\033[2J.cpp", "broken");
  write("c\033[2J/vendor/theirs.cpp", "");
  const auto outcome = run({"."});
  EXPECT_THAT(outcome.output + outcome.errors,
              AllOf(HasSubstr("a?[2J.cpp:1:5"), Not(HasSubstr("\033")), Not(HasSubstr("\u009B"))));
}

TEST_F(Calisthenics, NamesTheTypeThatAMockWasGiven) {
  write("bell.hpp", "#include <gmock/gmock.h>\nstruct Bell { MOCK_METHOD(void, ring, (int)); };\n");
  EXPECT_THAT(run({"bell.hpp"}), HasFindings("'ring' takes the primitive 'int' ["));
}

TEST_F(Calisthenics, ReadsTheSourceOfAnotherCompilersPrecompiledHeader) {
  write("game.cpp", "Seats tmp;\n");
  write("build/all.hpp", "class Seats {};\n");
  write("build/all.hpp.pch", "CPCH of another clang");
  for (const auto* flags : {"-include all.hpp", "-include-pch all.hpp.pch",
                            "-Xclang -include-pch -Xclang {0}.pch -Xclang -include -Xclang {0}"}) {
    write("build/compile_commands.json",
          fmt::format(
              R"([{{"directory": "{}", "file": "../game.cpp", "command": "c++ {} ../game.cpp"}}])",
              path("build").string(),
              fmt::format(fmt::runtime(flags), path("build/all.hpp").string())));
    EXPECT_THAT(run({"game.cpp", "-p", "build"}), HasFindings("'tmp'")) << flags;
  }
}

class Since : public Calisthenics {
 protected:
  Since() {
    write("src/old game.cpp", "int tmp;\nint first;\nint second;\nint third;\nint idx;\n");
    write("src/broken.cpp", "broken");
    git({"init"});
    git({"add", "."});
    git({"-c", "user.name=A", "-c", "user.email=a@example.invalid", "commit", "-m", "Start"});
  }

  void git(std::vector<std::string> words) const {
    words.insert(words.begin(), "git");
    EXPECT_THAT(support::run({.words = words,
                              .folder = path(""),
                              .environment = {{"HOME", ""}, {"XDG_CONFIG_HOME", ""}},
                              .hidden_variables = {"GIT_"}}),
                IsAnExitWith(0));
  }

  Outcome since_head() const { return run({"src", "--since", "HEAD"}); }
};

TEST_F(Since, ReportsOnlyOnChangedLinesAndNewFiles) {
  EXPECT_THAT(since_head(), IsClean());
  write("src/old game.cpp", "int cnt;\nint tmp;\nint first;\nint third;\nint idx;\n");
  write("src/new.cpp", "\nint buf;\n");
  EXPECT_THAT(since_head(),
              AllOf(HasFindings("'cnt'"), HasFindings("'buf'"), HasFindings("2 findings")));
}

TEST_F(Since, TakesNeitherAMovedFileNorNewLineEndsForAChange) {
  git({"mv", "src/old game.cpp", "src/moved.cpp"});
  EXPECT_THAT(since_head(), IsClean());
  git({"mv", "src/moved.cpp", "src/old game.cpp"});
  write("src/old game.cpp", "int tmp;\r\nint first;\r\nint second;\r\nint third;\r\nint idx;\r\n");
  EXPECT_THAT(since_head(), IsClean());
}

TEST_F(Since, StillNamesAChangedFileThatDoesNotCompile) {
  write("src/broken.cpp", "broken again");
  EXPECT_THAT(since_head(), IsAnExitWith(2));
}

TEST_F(Since, RefusesWhatIsNoRevisionOrNoRepository) {
  EXPECT_THAT(run({"src", "--since", "mian"}), IsRefusal("revision 'mian'"));
  EXPECT_THAT(run({"src", "--since", ""}), IsAnExitWith(2));
  fs::remove_all(path(".git"));
  EXPECT_THAT(since_head(), IsRefusal("needs a git repository"));
}

TEST_F(Calisthenics, KeepsTheLayoutOfItsHelp) {
  EXPECT_THAT(run({"--help"}).output,
              AllOf(HasSubstr("\n  no-else                  No else\n"),
                    HasSubstr("\n\nExamples:\n  ./dojo calisthenics src/life\n")));
}

TEST_F(Calisthenics, ExplainsARule) {
  const auto outcome = run({"--explain", "one-dot"});
  EXPECT_THAT(outcome, IsAnExitWith(0));
  EXPECT_THAT(outcome.output,
              AllOf(HasSubstr("Before:"), HasSubstr("After:"), HasSubstr("When to break it:")));
}

TEST_F(Calisthenics, ChecksAConstraintOnlyWhenItIsNamed) {
  write("game.cpp", "void spin() { for (;;) {} }\n");
  EXPECT_THAT(run({"game.cpp"}), IsClean());
  EXPECT_THAT(run({"--rules", "nine,no-loops", "game.cpp"}), HasFindings("[no-loops]"));
}

TEST_F(Calisthenics, ReportsOnlyInThePathsGivenAndEachFindingOnce) {
  write("src/shared.hpp", "extern int tmp;\n");
  write("src/one.cpp", "#include \"shared.hpp\"\n");
  write("src/two.cpp", "#include \"../src/shared.hpp\"\n");
  EXPECT_THAT(run({"src/one.cpp"}), IsClean());
  EXPECT_THAT(run({"src", "src/shared.hpp"}), HasFindings("1 finding and 0 waivers in 3 files"));
}

TEST_F(Calisthenics, ChecksAHeaderAloneAndFindsItsIncludeRoots) {
  write("include/kit/tool.hpp", "#include <stddef.h>\n");
  write("src/game/cell.hpp", "#include <kit/tool.hpp>\n");
  write("test/helper.h", "#pragma once\n#include \"game/cell.hpp\"\nextern size_t len;\n");
  EXPECT_THAT(run({"test/helper.h"}), HasFindings("test/helper.h:3:"));
}

TEST_F(Calisthenics, ChecksEveryHeaderHoweverTheOthersIncludeIt) {
  write("src/game.hpp", "#include \"inner.hpp\"\n#if 0\n#include \"unused.hpp\"\n#endif\n");
  write("src/broken.hpp", "#include \"behind.hpp\"\nthis is not C++\n");
  write("src/inner.hpp", "#pragma once\nextern int len;\n");
  write("src/other/inner.hpp", "extern int cnt;\n");
  write("src/unused.hpp", "extern int idx;\n");
  write("src/behind.hpp", "extern int pos;\n");
  write("src/hen.hpp", "#pragma once\n#include \"egg.hpp\"\nextern int num;\n");
  write("src/egg.hpp", "#pragma once\n#include \"hen.hpp\"\n");
  const auto outcome = run({"src", "--rules", "no-abbreviations"});
  for (const auto* name : {"'len'", "'cnt'", "'idx'", "'pos'", "'num'"}) {
    EXPECT_THAT(outcome.output, HasSubstr(name));
  }
  EXPECT_THAT(outcome.errors, HasSubstr("broken.hpp:2:1: error:"));
}

TEST_F(Calisthenics, ChecksTheOthersWhenAHeaderCannotBeRead) {
  write("src/open.hpp", "extern int len;\n");
  write("src/shut.hpp", "");
  fs::permissions(path("src/shut.hpp"), fs::perms::none);
  // A copy, since without its rights root may not reach a checkout in another user's home.
  fs::copy_file(LIFE_BIN "/calisthenics", path("checker"));
  support::Command command{.words = {path("checker"), path("src")}};
  if (geteuid() == 0) {
    command.words.insert(command.words.begin(),
                         {"setpriv", "--bounding-set=-dac_override,-dac_read_search"});
  }
  EXPECT_THAT(support::run(command).output, HasSubstr("'len'"));
}

TEST_F(Calisthenics, FindsAHeaderInAnyFolderOfTheProjectAndPrefersTheNearest) {
  write("other/inc/world.hpp", "#error the wrong one\n");
  write("game/inc/world.hpp", "#include <parts/cell.hpp>\nstruct World { int size; };\n");
  write("lib/deep/parts/cell.hpp", "#include <cstddef>\n");
  write("game/code/main.cpp",
        "#include \"world.hpp\"\nauto size(World world) { return world.size; }");
  EXPECT_THAT(run({"game/code", "--rules", "no-getters"}), HasFindings("only hands out a field"));
}

TEST_F(Calisthenics, LeavesOutWhatIsExcluded) {
  write("src/game.cpp", "int tmp;\n");
  write("src/drafts/deep/broken.cpp", "broken");
  for (const std::string glob : {"drafts", "src/drafts/", "./src/drafts/*", "*/drafts/*",
                                 "bro*.cpp", "**/deep/**", "src/**/broken.cpp"}) {
    EXPECT_THAT(run({"--exclude", glob, "src"}), HasFindings("in 1 file")) << glob;
  }
  EXPECT_THAT(run({".", "--exclude", path("src/drafts")}), HasFindings("in 1 file"));
  EXPECT_THAT(run({"src", "--exclude", "draf"}), IsAnExitWith(2));
  EXPECT_THAT(run({"src/game.cpp", "src/drafts", "--exclude", "deep", "--exclude", "game.*"}),
              IsRefusal("leaves no file"));
}

TEST_F(Calisthenics, AcceptsAFragmentThatCompilesWhereItIsIncluded) {
  write("src/box.hpp", "class Box { void open(); };\n#include \"box.inl\"\n");
  write("src/box.inl", "inline void Box::open() {}\n");
  EXPECT_THAT(run({"src"}), IsClean());
}

TEST_F(Calisthenics, AddsUpAClassAcrossFiles) {
  write(".calisthenics.toml", "[thresholds]\nclass-lines = 4\n");
  write("src/box.hpp", "class Box {\n  void open();\n  void shut();\n};\n");
  write("src/open.cpp", "#include \"box.hpp\"\nvoid Box::open() {}\n");
  write("src/shut.cpp", "#include \"box.hpp\"\nvoid Box::shut() {}\n");
  EXPECT_THAT(run({"src/box.hpp"}), IsClean());
  EXPECT_THAT(run({"src"}), HasFindings("src/box.hpp:1:7: warning: 'Box' has 6 lines"));
}

TEST_F(Calisthenics, CountsTheStemsInAFolder) {
  for (const std::string stem : {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "inner/a"}) {
    write("src/" + stem + ".hpp", "");
  }
  write("src/a.cpp", "");
  EXPECT_THAT(run({"src"}), IsClean());
  write("src/k.hpp", "");
  EXPECT_THAT(run({"src"}), HasFindings("src/k.hpp:1:1: warning: this folder has 11 source files"));
}

TEST_F(Calisthenics, PassesFlagsToTheCompiler) {
  write("game.cpp", "#ifdef TERSE\nint tmp;\n#endif\n");
  EXPECT_THAT(run({"game.cpp"}), IsClean());
  EXPECT_THAT(run({"game.cpp", "--", "-DTERSE"}), HasFindings("'tmp'"));
  EXPECT_THAT(run({"game.cpp", "--", "--no-such-flag"}), IsRefusal("--no-such-flag"));
}

TEST_F(Calisthenics, TakesFlagsFromACompilationDatabase) {
  write("far/names.hpp", "#define NAME tmp\n");
  write("src/game.cpp", "#include <names.hpp>\nint NAME;\n");
  write("src/unlisted.hpp", "#include <names.hpp>\nextern int NAME;\n");
  write("build/compile_commands.json", R"([{"directory": ")" + path("build").string() + R"(",
    "command": "g++ -I../far -Werror -fconcepts-diagnostics-depth=2 -MD -o game.o -c ../src/game.cpp",
    "file": "../src/game.cpp"}])");
  EXPECT_THAT(run({"src", "-p", "build"}), HasFindings("2 findings"));
  EXPECT_THAT(support::files_under(path("build")), SizeIs(1));
}

TEST_F(Calisthenics, PassesOverFlagsThatOnlyGccKnowsAndWritesNoFile) {
  const std::vector<std::string> flags{"-fsanitize=bounds-strict",
                                       "-fdiagnostics-format=json",
                                       "-mtune=intel",
                                       "-save-temps",
                                       "-Wp,-MD,stray.d,-DNAME=tmp",
                                       "-fno-exceptions"};
  write("game.cpp", "#ifndef __cpp_exceptions\nint NAME;\n#endif\n");
  std::vector<std::string> words{"game.cpp", "--"};
  words.insert(words.end(), flags.begin(), flags.end());
  EXPECT_THAT(run(words), HasFindings("'tmp'"));
  write("compile_commands.json",
        fmt::format(R"([{{"directory": "{}", "file": "game.cpp", "command": "g++ {} game.cpp"}}])",
                    path("").string(), fmt::join(flags, " ")));
  EXPECT_THAT(run({"game.cpp", "-p", "."}), HasFindings("'tmp'"));
  EXPECT_THAT(support::files_under(path("")), SizeIs(2));
}

TEST_F(Calisthenics, ReadsADatabaseWhoseDirectoriesAreRelative) {
  write("game/far/names.hpp", "#ifndef NAME\n#define NAME tmp\n#endif\n");
  write("game/one.cpp", "#include <names.hpp>\nint NAME;\n");
  write("game/two.cpp", "#include <names.hpp>\nint NAME;\n");
  write("game/unlisted.hpp", "extern int len;\n");
  write("game/compile_commands.json", R"([
    {"directory": ".", "file": "one.cpp", "command": "g++ -Ifar -c one.cpp"},
    {"directory": "far", "file": "../two.cpp", "command": "g++ -I. -DNAME=idx -c ../two.cpp"}])");
  EXPECT_THAT(run({"game", "-p", "game"}),
              AllOf(HasFindings("one.cpp:2:5: warning: 'tmp'"),
                    HasFindings("two.cpp:2:5: warning: 'idx'"), HasFindings("'len'")));
}

TEST_F(Calisthenics, RefusesCodeThatIsNestedAbsurdlyDeep) {
  const auto with = [&](std::size_t count, const std::string& step) {
    write("game.cpp", "static int sum(int one) { return " + repeated(step, count) + "one; }\n");
    return run({"game.cpp", "--notes"});
  };
  EXPECT_THAT(with(5'000, "one+"), IsClean());
  EXPECT_THAT(with(30'000, "one+"), IsRefusal("nested too deeply"));
  EXPECT_THAT(with(200'000, "!"), IsRefusal("game.cpp is nested too deeply"));
}

TEST_F(Calisthenics, LetsTheCommandLineOverruleTheSettingsFile) {
  write(".calisthenics.toml", "rules = ['no-else']\n");
  write("src/game.cpp", "int tmp;\n");
  EXPECT_THAT(run({"src"}), IsClean());
  EXPECT_THAT(run({"src", "--no-config"}), HasFindings("'tmp'"));
  EXPECT_THAT(run({"src", "--rules", "no-abbreviations"}), HasFindings("'tmp'"));
}

TEST_F(Calisthenics, RefusesFaultySettings) {
  write("game.cpp", "");
  const auto with = [&](const std::string& settings) {
    write("mine.toml", settings);
    return run({"game.cpp", "--config", "mine.toml"});
  };
  EXPECT_THAT(with("rules = ["), IsRefusal("mine.toml:1:"));
  EXPECT_THAT(with("rules = []"), IsRefusal("one or more names"));
  EXPECT_THAT(with("rule = ['no-else']"), IsRefusal("found 'rule'"));
  EXPECT_THAT(with("thresholds.feilds = 3"), IsRefusal("Did you mean 'fields'?"));
  EXPECT_THAT(with("thresholds.fields = -1"), IsRefusal("above zero"));
  EXPECT_THAT(with(repeated("a.", 100'000) + "a = 1"), IsRefusal("more than 1000 dots"));
}

TEST_F(Calisthenics, WaivesAFindingFromItsLineOrFromAloneAbove) {
  write("game.cpp", R"(
    int tmp;  // calisthenics: allow no-abbreviations: the format calls it so
    int idx;
    // calisthenics: allow no-abbreviations: the standard calls it so
    // calisthenics: allow wrap-primitives: it is a number as such
    int len();
    const char* text = "// calisthenics: allow no-else: this is no comment";)");
  EXPECT_THAT(run({"game.cpp"}),
              AllOf(HasFindings("'idx'"), HasFindings("1 finding and 3 waivers")));
}

TEST_F(Calisthenics, WaivesADeclarationOverAllItsLinesButNotItsBodyOrTheNext) {
  write("game.cpp", R"(
    // calisthenics: allow no-abbreviations: the paper calls them so
    template <typename T,
              typename U>
    [[nodiscard]]
    T len(T lhs,
          U rhs) {
      T tmp;
    }
    void draw(bool visible,  // calisthenics: allow no-abbreviations: so does the screen
              bool buf);
    void fill(bool src,  // calisthenics: allow no-abbreviations: only this one
              bool dst);
    enum Axis {
      // calisthenics: allow no-abbreviations: only this one
      x,
      y,
    };)");
  const auto outcome = run({"game.cpp", "--rules", "no-abbreviations"});
  EXPECT_THAT(outcome, AllOf(HasFindings("'tmp'"), HasFindings("'dst'"), HasFindings("'y'"),
                             HasFindings("3 findings and 4 waivers")));
  EXPECT_THAT(outcome.errors, IsEmpty());
}

TEST_F(Calisthenics, ReadsAWaiverInAnyStyleOfCommentWithAReasonOfAnyLength) {
  write("game.cpp", R"(
    /// calisthenics: allow no-abbreviations: the format
    /// calls it so
    int tmp;
    /**
     * The place.
     * calisthenics: allow no-abbreviations:
     *   the standard does
     */
    int idx;
    int len;  ///< calisthenics: allow no-abbreviations: so do we
    /* calisthenics: allow no-abbreviations: and they */ int buf;)");
  const auto outcome = run({"game.cpp", "--format", "json"});
  EXPECT_THAT(outcome, IsAnExitWith(0));
  EXPECT_THAT(outcome.output, AllOf(HasSubstr(R"("reason": "the format calls it so")"),
                                    HasSubstr(R"("reason": "the standard does")"),
                                    HasSubstr(R"("reason": "and they")")));
}

TEST_F(Calisthenics, WaivesNothingWithoutAReasonOrForAnotherRule) {
  write("game.cpp", R"(
    int tmp;  // calisthenics: allow no-abbreviations:
    int idx;  // calisthenics: allow no-else: the wrong rule
    int len;  // calisthenics: allow short-names: no such rule)");
  const auto outcome = run({"game.cpp"});
  EXPECT_THAT(outcome, HasFindings("3 findings"));
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("needs a reason"), HasSubstr("no no-else finding"),
                                    HasSubstr("unknown rule 'short-names'")));
}

TEST_F(Calisthenics, NeverCallsCodeCleanThatDoesNotCompile) {
  write("game.cpp", "int first = one;\nint second = two;\n");
  const auto outcome = run({"game.cpp"});
  EXPECT_THAT(outcome, IsRefusal("game.cpp:1:13: error: use of undeclared identifier 'one'"));
  EXPECT_THAT(outcome.errors, Not(HasSubstr("two")));
}

TEST_F(Calisthenics, ReportsOnTheRestWhenSomeFilesDoNotCompile) {
  write("cell.hpp", "extern int tmp;\n");
  write("sound.cpp", "int volume = loud;\n");
  write("window.cpp", "#include \"cell.hpp\"\n#include <graphics/window.hpp>\n");
  const auto outcome = run({"."});
  EXPECT_THAT(outcome, IsAnExitWith(2));
  EXPECT_THAT(outcome.output,
              AllOf(StartsWith("cell.hpp:1:12: warning: 'tmp'"),
                    EndsWith("1 finding and 0 waivers in 1 file.\n"
                             "Not checked, because it does not compile: sound.cpp\n"
                             "Not checked, because it does not compile: window.cpp\n")));
  EXPECT_THAT(outcome.errors,
              AllOf(HasSubstr("sound.cpp:1:14: error:"), HasSubstr("window.cpp:2:10: error:")));
}

TEST_F(Calisthenics, ListsWhatDoesNotCompileInTheJson) {
  write("game.cpp", "int first = one;\n");
  const auto outcome = run({"game.cpp", "--format", "json"});
  EXPECT_THAT(outcome, IsAnExitWith(2));
  EXPECT_THAT(outcome.output, HasSubstr(R"("message": "game.cpp:1:13: error: use of undeclared)"));
  EXPECT_THAT(outcome.errors, HasSubstr("game.cpp does not compile"));
}

TEST_F(Calisthenics, AddsAnOutlineToTheJsonWhenAsked) {
  write("game.cpp", "\nvoid play() {}\n");
  EXPECT_THAT(run({"game.cpp", "--format", "json"}).output,
              AllOf(HasSubstr(R"("errors": [])"), Not(HasSubstr("outline"))));
  EXPECT_THAT(run({"game.cpp", "--format", "json", "--outline"}).output,
              AllOf(HasSubstr(R"("name": "play")"), HasSubstr(R"("first_line": 2)")));
  EXPECT_THAT(run({"game.cpp", "--outline"}), IsRefusal("needs --format json"));
}

TEST_F(Calisthenics, GivesNotesOnlyWhenAskedAndForTheRulesChosenAndStillPasses) {
  write("game.cpp", "static int sign(int number) { return number < 0 ? -1 : number > 0 ? 1 : 0; }");
  const auto outcome = run({"game.cpp", "--notes"});
  EXPECT_THAT(outcome, IsClean());
  EXPECT_THAT(outcome.output, AllOf(StartsWith("game.cpp:1:38: note: one '?:' inside another"),
                                    HasSubstr("? [no-else]\n"), HasSubstr("1 note")));
  EXPECT_THAT(run({"game.cpp", "--notes", "--format", "json"}).output,
              HasSubstr(R"("rule": "no-else")"));
  EXPECT_THAT(run({"game.cpp"}).output, Not(HasSubstr("note")));
  EXPECT_THAT(run({"game.cpp", "--notes", "--rules", "one-dot"}).output, Not(HasSubstr("note")));
}

TEST_F(Calisthenics, WaivesANoteAsItDoesAFinding) {
  write("game.cpp", R"(// calisthenics: allow no-else: this is how the sign is defined
    static int sign(int number) { return number < 0 ? -1 : number > 0 ? 1 : 0; })");
  EXPECT_THAT(run({"game.cpp", "--notes"}).output, Not(HasSubstr("note")));
  EXPECT_THAT(run({"game.cpp"}).errors, IsEmpty());
}

TEST_F(Calisthenics, FindsTheStandardLibraryThatCameWithAProjectsOwnClang) {
  write("llvm/bin/clang++", "");
  write("llvm/include/c++/v1/seats", "class Seats {};\n");
  write("game.cpp", "#include <seats>\nvoid book(Seats seats);\n");
  write("compile_commands.json", fmt::format(R"([{{"directory": "{}", "file": "game.cpp",
                          "arguments": ["{}", "-stdlib=libc++", "-c", "game.cpp"]}}])",
                                             path("").string(), path("llvm/bin/clang++").string()));
  EXPECT_THAT(run({"game.cpp", "-p", "."}), IsClean());
}

TEST_F(Calisthenics, RefusesBadInput) {
  write("notes/plan.txt", "");
  write("game.cpp", "");
  EXPECT_THAT(run({}), IsRefusal("name a file or a folder"));
  EXPECT_THAT(run({"missing.cpp"}), IsRefusal("cannot check missing.cpp"));
  EXPECT_THAT(run({"notes"}), IsRefusal("no C++ sources in notes"));
  EXPECT_THAT(run({"game.cpp", "--rules", "no-elses"}), IsRefusal("Did you mean 'no-else'?"));
  EXPECT_THAT(run({"game.cpp", "-p", "notes"}), IsRefusal("no notes/compile_commands.json"));
  EXPECT_THAT(run({"--explain", "nothing"}), IsRefusal("unknown rule 'nothing'"));
}

class HeaderCache : public Calisthenics {
 protected:
  HeaderCache() { write("game.cpp", "#include <cstddef>\nstd::size_t len;\n"); }
};

TEST_F(HeaderCache, IsMadeOnceAndThenReused) {
  const auto first = run({"game.cpp"});
  ASSERT_THAT(precompiled_headers(), SizeIs(1));
  const auto made = fs::last_write_time(precompiled_headers().front());
  EXPECT_THAT(run({"game.cpp"}), HasFindings(first.output));
  EXPECT_EQ(fs::last_write_time(precompiled_headers().at(0)), made);
}

TEST_F(HeaderCache, HasNoEntryForAHeaderThatIsReadAsPartOfAnother) {
  write("src/game.hpp", "#include <cstdint>\n#include \"size.hpp\"\n");
  write("src/size.hpp", "#include <cstddef>\nextern std::size_t len;\n");
  EXPECT_THAT(run({"src"}), HasFindings("'len'"));
  EXPECT_THAT(precompiled_headers(), SizeIs(1));
}

TEST_F(HeaderCache, HasOneEntryForAllFilesWhereStandardHeadersAreForced) {
  write("other.cpp", "#include <cstdint>\nstd::byte cnt;\n");
  const auto outcome = run({"game.cpp", "other.cpp", "--", "-include", "cstddef"});
  EXPECT_THAT(outcome, testing::AllOf(HasFindings("'len'"), HasFindings("'cnt'")));
  EXPECT_THAT(precompiled_headers(), SizeIs(1));
}

TEST_F(HeaderCache, IsNotUsedWhereAProjectsOwnHeaderIsForced) {
  write("first.hpp", "");
  EXPECT_THAT(run({"game.cpp", "--", "-include", "cstddef", "-include", "first.hpp"}),
              HasFindings("'len'"));
  EXPECT_THAT(precompiled_headers(), IsEmpty());
}

TEST_F(HeaderCache, ServesALargeProjectWithoutPushingOutItsOwnEntries) {
  for (std::size_t length = 1; length <= 40; ++length) {
    const std::string name(length, 'a');
    write("library/" + name, "");
    write("src/" + name + ".cpp", "#include <" + name + ">\n");
  }
  const std::vector<std::string> words{"src", "--rules",  "no-else",
                                       "--",  "-isystem", path("library")};
  EXPECT_THAT(run(words), IsClean());
  EXPECT_THAT(precompiled_headers(), SizeIs(32));
  write("between-the-runs", "");
  EXPECT_THAT(run(words), IsClean());
  const auto made_again = std::ranges::count_if(precompiled_headers(), [&](const fs::path& header) {
    return fs::last_write_time(header) > fs::last_write_time(path("between-the-runs"));
  });
  // Threads race for the last places, so the eight files that had none may each take one.
  EXPECT_LE(made_again, 16);
}

TEST_F(HeaderCache, ServesSeveralRunsAtOnce) {
  support::in_parallel(4,
                       [&](std::size_t) { EXPECT_THAT(run({"game.cpp"}), HasFindings("'len'")); });
  EXPECT_THAT(precompiled_headers(), SizeIs(1));
}

TEST_F(HeaderCache, MayBeDamaged) {
  run({"game.cpp"});
  support::write_file(precompiled_headers().at(0), "rubbish");
  EXPECT_THAT(run({"game.cpp"}), HasFindings("'len'"));
}

TEST_F(HeaderCache, MayBeUnwritable) {
  write(".cache", "a file, where a folder should be");
  EXPECT_THAT(run({"game.cpp"}), HasFindings("'len'"));
}

TEST_F(HeaderCache, NoticesThatALibraryHeaderHasChanged) {
  write("game.cpp", "#include <seats>\nvoid book(Seats seats);\n");
  write("library/seats", "class Seats {};\n");
  EXPECT_THAT(run({"game.cpp", "--", "-isystem", path("library")}), IsClean());
  write("library/seats", "using Seats = int;\n");
  EXPECT_THAT(run({"game.cpp", "--", "-isystem", path("library")}),
              HasFindings("[wrap-primitives]"));
}

TEST_F(HeaderCache, DoesNotHideAnIncludeThatComesTooLate) {
  write("size.hpp", "extern std::size_t size;\n");
  write("game.cpp", "#include \"size.hpp\"\n#include <cstddef>\n");
  EXPECT_THAT(run({"game.cpp"}), IsRefusal("size.hpp:1:8: error:"));
}

TEST_F(HeaderCache, DoesNotHideALateIncludeFromAFolderWithAnUntidyName) {
  write("library/seats", "class Seats {};\n");
  write("hall.hpp", "extern Seats seats;\n");
  write("game.cpp", "#include \"hall.hpp\"\n#include <seats>\n");
  EXPECT_THAT(run({"game.cpp", "--", "-isystem", path(".//library")}),
              IsRefusal("hall.hpp:1:8: error:"));
}

TEST_F(HeaderCache, DoesNotSupplyAnInactiveInclude) {
  write("game.cpp", "#if 0\n#include <cstddef>\n#endif\nstd::size_t size;\n");
  EXPECT_THAT(run({"game.cpp"}), IsRefusal("game.cpp:4:1: error:"));
}

}  // namespace
