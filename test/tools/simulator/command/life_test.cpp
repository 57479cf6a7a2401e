#include <sstream>

#include "helpers/project.hpp"
#include "simulator/displays/terminal/session.hpp"
#include "support/files.hpp"

namespace commands {
namespace {

using project::IsAnExitWith;
using testing::HasSubstr;

support::Outcome life(std::vector<std::string> words, const std::string& input = "") {
  const support::TemporaryFolder folder;
  support::write_file(folder / "my pattern.rle", input);
  words.insert(words.begin(), "life");
  auto command = project::command(words);
  command.folder = folder.path();
  command.input = folder / "my pattern.rle";
  return support::run(command);
}

TEST(LifeList, NamesTheCatalogue) {
  EXPECT_THAT(life({"list"}).output, HasSubstr("gosper-glider-gun"));
}

TEST(LifeRun, DrawsTheNextGeneration) {
  EXPECT_EQ(life({"run", "blinker"}).output, "! generation 1, population 3\nO\nO\nO\n");
}

TEST(LifeRun, ReportsJson) {
  EXPECT_THAT(life({"run", "acorn", "--generations", "0100", "--format", "json"}).output,
              HasSubstr(R"({"generation":100,"population":76,)"));
}

TEST(LifeRun, ReadsAFileAndWritesRle) {
  EXPECT_EQ(life({"run", "my pattern.rle", "--format", "rle"}, "2o$o!").output,
            "x = 2, y = 2, rule = B3/S23\n2o$2o!\n");
}

TEST(LifeRun, ReadsStandardInputUnderAnotherRule) {
  EXPECT_EQ(life({"run", "-", "--rule", "B3/S0", "--format", "cells"}, "O\n").output,
            "!Rule: B3/S0\nO\n");
}

TEST(LifeRun, GivesEverySampleFileItsExpectedPopulationOrRefusesIt) {
  const auto folder = project::root() / "test/tools/simulator/notation/samples";
  std::istringstream table{support::read_file(folder / "expected.tsv")};
  std::size_t rows = 0;
  table.ignore(1000, '\n');
  for (std::string file, ticks, expected; table >> file >> ticks >> expected; ++rows) {
    table.ignore(1000, '\n');
    const auto outcome = life({"run", folder / file, "-n", ticks, "--format", "json"});
    EXPECT_THAT(outcome, IsAnExitWith(expected == "error" ? 2 : 0)) << file;
    EXPECT_THAT(outcome.output + outcome.errors,
                HasSubstr(expected == "error" ? file : "\"population\":" + expected + ","));
  }
  EXPECT_EQ(rows + 1, support::files_under(folder).size());
}

TEST(LifeRun, TakesAnApgcodeAndWritesLife106) {
  EXPECT_EQ(life({"run", "xp2_7", "--format", "life106"}).output, "#Life 1.06\n-1 1\n0 1\n1 1\n");
}

TEST(LifeRun, AnswersTheKatasClassicExample) {
  EXPECT_EQ(life({"run", "-", "--format", "kata"},
                 "Generation 1:\n4 8\n........\n....*...\n...**...\n........\n")
                .output,
            "Generation 2:\n4 8\n........\n...**...\n...**...\n........\n");
}

TEST(LifeRun, LetsNothingLiveBeyondTheKatasGrid) {
  EXPECT_EQ(life({"run", "-", "--format", "kata"}, "2 3\n***\n...\n").output,
            "Generation 1:\n2 3\n.*.\n.*.\n");
}

TEST(LifeRun, RefusesRleThatLacksRowsAndWarnsIfItOnlyLacksItsEnd) {
  EXPECT_THAT(life({"run", "-"}, "x = 3, y = 3\nbo$2bo"),
              testing::FieldsAre(support::Ending::exited, 2, "", HasSubstr("it is cut short")));
  EXPECT_THAT(life({"run", "-"}, "x = 3, y = 3\nbo$2bo$3o"),
              testing::FieldsAre(support::Ending::exited, 0, HasSubstr("generation 1"),
                                 HasSubstr("warning: standard input: it does not end in '!'")));
}

TEST(LifeRun, TakesABoardFromTheFlagsOrTheRule) {
  const auto* const home = "#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!\n";
  EXPECT_EQ(life({"run", "glider", "-n32", "--format=rle", "--board=8x8", "--wrap"}).output, home);
  EXPECT_EQ(life({"run", "glider", "-n32", "--format=rle", "--rule=Life:T8,8"}).output, home);
  EXPECT_THAT(life({"run", "glider", "-n32", "--board=8x8"}).output, HasSubstr("\nOO\nOO\n"));
}

TEST(LifeRun, WarnsOfCellsBeyondTheFilesOwnBoard) {
  EXPECT_THAT(life({"run", "-"}, "x = 5, y = 1, rule = Life:P4,4\n5o!").errors,
              HasSubstr("left out 1 live cell "));
}

TEST(LifeRun, CarriesAFilesGenerationForwardWithoutWrapping) {
  EXPECT_THAT(life({"run", "-", "--format=rle"}, "#CXRLE Gen=4294967296\n3o!").output,
              HasSubstr(" Gen=4294967297\n"));
  EXPECT_THAT(life({"run", "-"}, "#CXRLE Gen=9223372036854775807\n3o!"), IsAnExitWith(2));
}

TEST(Life, RefusesEndlessInput) {
  EXPECT_THAT(life({"lenia", "/dev/zero"}).errors, HasSubstr("over the limit of 128 MiB"));
  EXPECT_THAT(life({"run", "/dev/zero"}).errors, HasSubstr("over the limit of 128 MiB"));
}

// `script` is shell, in which "$0" is the life program.
support::Outcome in_shell(const std::string& script, const support::TemporaryFolder& folder) {
  return support::run({.words = {"sh", "-c", script, project::command({"life"}).words.at(0)},
                       .folder = folder.path()});
}

TEST(LifeRun, TellsWhatToWriteFromTheOutputsName) {
  const support::TemporaryFolder folder;
  EXPECT_THAT(life({"run", "block", "--output", folder / "a.rle.gz"}), IsAnExitWith(0));
  EXPECT_EQ(in_shell("gzip -dc a.rle.gz", folder).output, "x = 2, y = 2, rule = B3/S23\n2o$2o!\n");
}

TEST(LifeRun, WritesThroughALink) {
  const support::TemporaryFolder folder;
  support::write_file(folder / "real", "old");
  std::filesystem::create_symlink("real", folder / "link.cells");
  life({"run", "block", "--output", folder / "link.cells"});
  EXPECT_EQ(support::read_file(folder / "real"), "OO\nOO\n");
}

TEST(LifeRun, LeavesTheOldFileWhenAWriteFails) {
  const support::TemporaryFolder folder;
  support::write_file(folder / "a.lif", "old");
  EXPECT_THAT(in_shell(R"(ulimit -f 1; echo 999o! | "$0" run - -n0 -o a.lif)", folder),
              testing::FieldsAre(support::Ending::exited, 2, "", HasSubstr("cannot write")));
  EXPECT_EQ(in_shell("ls -A; cat a.lif", folder).output, "a.lif\nold");
}

TEST(LifeRun, DoesNotWriteTextOverAPicture) {
  const support::TemporaryFolder folder;
  const auto outcome =
      in_shell(R"(printf old > a.gif; "$0" run glider -o a.gif; echo $?; cat a.gif)", folder);
  EXPECT_EQ(outcome.output, "2\nold");
  EXPECT_THAT(outcome.errors, HasSubstr("life render"));
}

TEST(LifeRun, StopsOnASignalAndWritesNothing) {
  const support::TemporaryFolder folder;
  const auto file = (folder / "a.rle").string();
  Session session{"exec life run glider --engine values -n 999999999999 -o '" + file + "'"};
  ASSERT_TRUE(session.shows(" of 999999999999, "));
  session.send(SIGTERM);
  EXPECT_EQ(session.exit_status(), 143);
  EXPECT_TRUE(session.shows("life: stopped at generation "));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(LifeClassify, ReportsPeriodAndDisplacement) {
  EXPECT_THAT(life({"classify", "lwss", "--format", "json"}).output,
              HasSubstr(R"({"fate":"spaceship","generation":0,"period":4,"dx":-2,"dy":0})"));
}

TEST(LifeClassify, StatesItsLimit) {
  EXPECT_THAT(life({"classify", "acorn", "--limit", "50"}).output,
              HasSubstr("unsettled at the limit of 50"));
}

TEST(Life, NamesTheFileAndLineOfAMistake) {
  EXPECT_THAT(life({"run", "my pattern.rle"}, "o$\nq!"),
              testing::FieldsAre(support::Ending::exited, 2, "", HasSubstr("my pattern.rle:2:")));
}

TEST(Life, SuggestsAName) {
  EXPECT_THAT(life({"run", "beehve"}).errors, HasSubstr("Did you mean 'beehive'?"));
}

TEST(Life, RefusesBadArguments) {
  EXPECT_THAT(life({}), IsAnExitWith(2));
  EXPECT_THAT(life({"run", "glider", "--generations", "-1"}), IsAnExitWith(2));
  EXPECT_THAT(life({"run", "glider", "--format", "gif"}), IsAnExitWith(2));
  for (const auto* option : {"--wrap", "--board=8", "--board=0x8", "--board=2x2", "--engine=warp",
                             "--memory=0", "--output=a.mc"}) {
    EXPECT_THAT(life({"run", "glider", option}), IsAnExitWith(2)) << option;
  }
}

}  // namespace
}  // namespace commands
