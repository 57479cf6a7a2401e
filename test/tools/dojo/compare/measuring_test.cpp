#include "dojo/compare/measures.hpp"
#include "dojo/learner.hpp"
#include "dojo/with_checker.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace dojo {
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
  write_code(files_in(project::root() / double_buffer), folder);
  edit(folder / "src/board.cpp", "= n == 3;", birth);
  return design_in(Bench::trusting(), folder);
}

using Measuring = WithTheChecker;

TEST_F(Measuring, TimesASoundSolutionAndSaysWhyOthersFail) {
  const support::TemporaryFolder home;
  const std::vector designs{solution_with("= n == 3;", home / "my life"),
                            solution_with("= n >= 3;", home / "wrong"),
                            solution_with("= false; __builtin_trap();", home / "crashing"),
                            solution_with("= three;", home / "broken")};
  const auto files = support::files_under(home.path());

  const auto all = timed(designs, measure_untimed(designs));

  EXPECT_TRUE(all[0].contract.is_done()) << describe(all[0].contract);
  EXPECT_EQ(all[0].shape.value_or(Shape{}).deepest_nesting, 3U);
  EXPECT_GT(all[0].compile_seconds, 0);
  EXPECT_GT(all[0].pace.value_or(Pace{}).soup_seconds, 0);
  EXPECT_EQ(all[0].findings.value_or(FindingCounts{})["no-else"], 1U);
  EXPECT_THAT(describe(all[1].contract),
              AllOf(HasSubstr("failing test"), HasSubstr("should be dead, in the middle")));
  EXPECT_FALSE(all[1].pace);
  EXPECT_EQ(all[2].contract.result, Result::crash);
  EXPECT_THAT(describe(all[3].contract), AllOf(HasSubstr("src/board.cpp:"), HasSubstr("three")));
  EXPECT_FALSE(all[3].compile_seconds);
  EXPECT_EQ(support::files_under(home.path()), files);
}

// A torus of 8 by 10, with its header in a folder of its own.
void write_a_ring(const fs::path& folder, const std::string& declarations) {
  write_code({{"inc/ring.hpp", R"(#include <set>
      template <class Cells> Cells step(const Cells& now) {
        Cells next;
        for (int at = 0; at < 80; ++at) {
          int count = 0;
          for (int near = 0; near < 9; ++near)
            count += now.contains({(at / 10 + near / 3 + 7) % 8, (at % 10 + near % 3 + 9) % 10});
          if (count == 3 || (count == 4 && now.contains({at / 10, at % 10}))) next.insert({at / 10, at % 10});
        }
        return next;
      })"},
              {"adapter.cpp", R"(#include "design.hpp"
      #include "ring.hpp"
      namespace design {
      template <> Cells Adapter<Yours>::advance(const Cells& seed, Board, int ticks) {
        auto cells = seed;
        while (ticks-- > 0) cells = step(cells);
        return cells;
      }
      template <> Board Adapter<Yours>::fixed_board() { return {8, 10}; }
      )" + declarations + "}"}},
             folder);
}

TEST_F(Measuring, HoldsABoardToTheShapeThatItsAdapterDeclares) {
  const support::TemporaryFolder home;
  write_a_ring(home / "wrapping",
               "template <> Extent Adapter<Yours>::extent() { return Extent::wrapping; }");
  write_a_ring(home / "bounded",
               "template <> Extent Adapter<Yours>::extent() { return Extent::bounded; }");
  const auto all = measure_untimed({design_in(Bench::trusting(), home / "wrapping"),
                                    design_in(Bench::trusting(), home / "bounded")});
  EXPECT_TRUE(all[0].contract.is_done()) << describe(all[0].contract);
  EXPECT_THAT(describe(all[1].contract), HasSubstr("its adapter can say so"));
}

TEST_F(ALearner, IsDealtAChangeAsFailingTestsAndThenSeesItsPrice) {
  solve("first-light");
  const auto before = files_in(workspace() / "first-light");
  EXPECT_THAT(dojo({"change", "highlife", "--on", workspace() / "first-light"}).output,
              HasSubstr("failing test: HighLife"));
  EXPECT_THAT(dojo({"check", "highlife"}), project::IsAnExitWith(1));
  write("highlife/src/high.hpp", R"(#include "tick.hpp"
inline Cells high_tick(const Cells& living) {
  auto next = tick(living);
  std::map<Position, int> counts;
  for (const auto [row, column] : living)
    for (int near = 0; near < 9; ++near) ++counts[{row + near / 3 - 1, column + near % 3 - 1}];
  for (const auto& [at, count] : counts)
    if (count == 6 && !living.contains(at)) next.insert(at);
  return next;
}
)");
  const auto old_game = read("first-light/adapter.cpp");
  write("highlife/adapter.cpp",
        old_game + "#include \"high.hpp\"\n" +
            support::replaced(support::replaced(old_game.substr(old_game.find("kit::Picture")),
                                                "tick(", "high_tick("),
                              "next_generation", "next_in_highlife"));
  const auto outcome = dojo({"check", "highlife"});
  EXPECT_THAT(outcome, project::IsAnExitWith(0));
  EXPECT_THAT(outcome.output,
              AllOf(testing::ContainsRegex("yours +1 file, \\+10 -0"), HasSubstr("double-buffer"),
                    testing::Not(HasSubstr("hashlife"))));
  EXPECT_THAT(dojo({"solution", "highlife"}).output,
              AllOf(HasSubstr("hashlife"), HasSubstr("n == 6")));
  EXPECT_EQ(files_in(workspace() / "first-light"), before);
}

TEST_F(ALearner, IsShownThatTheirGameIsNotLifeBeforeAnyChange) {
  dojo({"start", "first-light"});
  const auto outcome = dojo({"change", "torus", "--on", workspace() / "first-light"});
  EXPECT_THAT(outcome, project::IsAnExitWith(1));
  EXPECT_THAT(outcome.output,
              AllOf(HasSubstr("does not play Conway's Life"), HasSubstr("one cell dies")));
}

constexpr const char* torus_from_copies = R"(
inline kit::Picture next_on_copies(const kit::Picture& now) {
  const int rows = now.height(), columns = now.width();
  Cells copies;
  for (const auto [row, column] : now.living())
    for (int at = 0; at < 9; ++at) {
      const int down = row + (at / 3 - 1) * rows, across = column + (at % 3 - 1) * columns;
      if (down >= -1 && down <= rows && across >= -1 && across <= columns) copies.insert({down, across});
    }
  std::set<kit::Spot> next;
  for (const auto [row, column] : tick(copies))
    if (row >= 0 && row < rows && column >= 0 && column < columns) next.insert({row, column});
  return kit::Picture{next};
}
)";

TEST_F(ALearner, MustMakeAChangeInTheDesignAndUnderItsRules) {
  if (!fs::exists(LIFE_BIN "/calisthenics")) {
    GTEST_SKIP() << "the checker is not built";
  }
  solve("first-light");
  watched({"session", "--from", workspace() / "first-light", "--rules", "one-indent"},
          "await 'tests pass'");
  dojo({"change", "torus", "--on", workspace() / ".dojo/archive/session/001-session"});
  const auto adapter = read("first-light/adapter.cpp");
  const std::string call =
      "kit::Picture next_on_a_torus(const kit::Picture& now) { return next_on_copies(now); }";

  write("torus/adapter.cpp", adapter + torus_from_copies + call);
  EXPECT_THAT(dojo({"check", "torus"}).output, AllOf(HasSubstr("the adapter does the new work"),
                                                     testing::Not(HasSubstr("supported"))));

  write("torus/src/torus.hpp",
        std::string{"#include \"kit/adapter.hpp\"\n#include \"tick.hpp\""} + torus_from_copies);
  write("torus/adapter.cpp", adapter + "#include \"torus.hpp\"\n" + call);
  EXPECT_THAT(
      dojo({"check", "torus"}).output,
      AllOf(HasSubstr("rule findings"), HasSubstr("one-indent"), HasSubstr("What it cost")));
}

TEST(VerifyingChanges, FailsAPatchThatIsWrongOrStale) {
  const support::TemporaryFolder copy;
  for (const fs::path part : {"katas/kit", double_buffer.c_str()}) {
    write_code(files_in(project::root() / part), copy / part);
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
}  // namespace dojo
