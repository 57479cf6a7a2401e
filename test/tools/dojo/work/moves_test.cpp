#include "dojo/work/exercise/judge.hpp"
#include "helpers/project.hpp"

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// An exercise whose design is one line, which each move replaces.
class AWalkThrough : public testing::Test {
 protected:
  static constexpr const char* right = "inline bool stays() { return true; }";
  static constexpr const char* wrong = "inline bool stays() { return false; }";

  dojo::Words faults_of_moves_to(const dojo::Words& designs) const {
    dojo::Code files{
        {"README.md", "## Goal\n## Steps\n## Stuck?\n## Debrief\n"},
        {"start/adapter.cpp",
         "#include \"kit/adapter.hpp\"\n#include \"game.hpp\"\n"
         "kit::Picture next_generation(const kit::Picture& now) {\n"
         "  return stays() ? now : kit::Picture{};\n}\n"},
        {"start/src/game.hpp", fmt::format("{}\n", wrong)},
        {"start/tests/block_test.cpp",
         "#include \"kit/adapter.hpp\"\nTEST(ABlock, Stays) {\n"
         "  EXPECT_TRUE(looks_like(next_generation(kit::Picture{\"OO OO\"}), \"OO OO\"));\n}\n"},
        {"solution/SOLUTION.md", ""},
        {"solution/src/game.hpp", fmt::format("{}\n", right)}};
    for (std::size_t at = 0; at < designs.size(); ++at) {
      files[fmt::format("moves/{}.patch", at + 1)] = fmt::format(
          "A move\n\nIts reason.\n\ndiff --git a/{0} b/{0}\n--- a/{0}\n+++ b/{0}\n"
          "@@ -1 +1 @@\n-{1}\n+{2}\n",
          "src/game.hpp", at == 0 ? wrong : designs[at - 1], designs[at]);
    }
    dojo::write_code(files, folder_.path());
    return dojo::faults_in({.name = "block",
                            .folder = folder_.path(),
                            .edit = {"src/game.hpp"},
                            .hints = {"one", "two", "three"},
                            .start = {"start", "failing test", "ABlock.Stays"}});
  }

 private:
  support::TemporaryFolder folder_;
};

TEST_F(AWalkThrough, IsFaultedForARedMoveBetweenGreenOnes) {
  EXPECT_THAT(faults_of_moves_to({right, wrong, right}),
              ElementsAre(AllOf(StartsWith("move 2 is not green"), HasSubstr("ABlock.Stays"))));
}

TEST_F(AWalkThrough, IsFaultedOnlyForTheMoveThatDoesNotCompile) {
  EXPECT_THAT(faults_of_moves_to({right, "a slip", right}),
              ElementsAre(AllOf(StartsWith("move 2 is not green"), HasSubstr("src/game.hpp:1"))));
}

TEST_F(AWalkThrough, MayHaveAMoveThatCompilesOnlyAloneButMustEndAtTheSolution) {
  EXPECT_THAT(faults_of_moves_to({"inline bool yes = true; inline bool stays() { return ::yes; }"}),
              ElementsAre("its moves do not end at its solution"));
}

}  // namespace
