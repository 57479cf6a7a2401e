#include "helpers/project.hpp"
#include "support/files.hpp"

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
}

}  // namespace
