#include "dojo/compare/measures.hpp"
#include "dojo/workshop/rules.hpp"
#include "dojo/workshop/workspace.hpp"
#include "helpers/project.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace dojo::compare {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

const fs::path double_buffer = "katas/approaches/double-buffer";

void edit(const fs::path& file, std::string_view old_part, std::string_view new_part) {
  const auto text = support::read_file(file);
  ASSERT_THAT(text, HasSubstr(old_part));
  support::write_file(file, support::replaced(text, old_part, new_part));
}

Design solution_with(std::string_view birth, const fs::path& folder) {
  overlay(project::root() / double_buffer, folder);
  edit(folder / "src/board.cpp", "= n == 3;", birth);
  return design_in(folder);
}

// One test, because the contract is compiled once for each call of `measure`.
TEST(Measuring, TimesASoundSolutionAndSaysWhyOthersFail) {
  const support::TemporaryFolder home;
  const std::vector designs{solution_with("= n == 3;", home / "my life"),
                            solution_with("= n >= 3;", home / "wrong"),
                            solution_with("= false; __builtin_trap();", home / "crashing"),
                            solution_with("= three;", home / "broken")};
  const auto files = support::files_under(home.path());

  const auto all = measure(designs);

  EXPECT_TRUE(all[0].contract.is_done()) << describe(all[0].contract);
  EXPECT_EQ(all[0].shape.deepest_nesting, 3U);
  EXPECT_GT(all[0].compile_seconds, 0);
  EXPECT_GT(all[0].pace.value_or(Pace{}).soup_seconds, 0);
  EXPECT_EQ(all[0].findings.value_or(history::Findings{})["no-else"], find_checker() ? 1U : 0U);
  EXPECT_THAT(describe(all[1].contract),
              AllOf(HasSubstr("failing test"), HasSubstr("should be dead, in the middle")));
  EXPECT_FALSE(all[1].pace);
  EXPECT_EQ(all[2].contract.result, Result::crash);
  EXPECT_THAT(describe(all[3].contract), AllOf(HasSubstr("src/board.cpp:"), HasSubstr("three")));
  EXPECT_FALSE(all[3].compile_seconds);
  EXPECT_EQ(support::files_under(home.path()), files);
}

TEST(VerifyingChanges, FailsAPatchThatIsWrongOrStale) {
  const support::TemporaryFolder copy;
  for (const fs::path part : {"katas/kit", "test/contract", double_buffer.c_str()}) {
    overlay(project::root() / part, copy / part);
  }
  fs::copy(project::root() / "katas/approaches/design.hpp", copy / "katas/approaches");
  const auto patches = copy / double_buffer / "changes";
  edit(patches / "highlife.patch", "n == 6", "n == 7");
  edit(patches / "torus.patch", "count++", "tally++");
  fs::remove(patches / "brians-brain.patch");

  auto command = project::command({"dojo", "compare", "--verify-changes"});
  command.environment = {{"DOJO_KATAS", copy / "katas"}};
  const auto outcome = support::run(command);

  EXPECT_THAT(outcome, project::IsAnExitWith(1));
  EXPECT_THAT(outcome.output,
              AllOf(HasSubstr("highlife: FAILS"), HasSubstr("AlsoGivesBirthAtSix"),
                    HasSubstr("does not apply"), HasSubstr("brians-brain: not implemented")));
}

}  // namespace
}  // namespace dojo::compare
