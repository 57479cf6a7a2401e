#include "dojo/compare/views.hpp"
#include "dojo/with_checker.hpp"
#include "helpers/project.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

// All that `dojo compare` does without a compiler.
namespace dojo {
namespace {

using project::IsAnExitWith;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;

TEST(ThePriceOfAPatch, LeavesOutAdaptersTestsAndHeadings) {
  const auto change = [](const std::string& file, const std::string& lines) {
    return fmt::format("diff --git a/{0} b/{0}\n--- a/{0}\n+++ b/{0}\n@@ -1 +1 @@\n{1}", file,
                       lines);
  };
  EXPECT_EQ(cost_of(read_patch(change("adapter.cpp", "+one\n") +
                               change("src/a.cpp", " x\n---y;\n+++y;\n") +
                               change("test/a.cpp", "-one\n") + change("src/a.hpp", "+one\n"))),
            (Cost{.files = 2, .added = 2, .removed = 1}));
}

using EveryDesign = WithTheChecker;
using SideBySide = WithTheChecker;
using TheManualsTables = WithTheChecker;

TEST_F(EveryDesign, ShowsCodeForEveryConcern) {
  for (const auto& design : our_designs()) {
    for (const auto* concern : concerns) {
      EXPECT_FALSE(excerpts_on(concern, design).empty()) << design.name << " on " << concern;
    }
  }
}

TEST_F(SideBySide, FitsAnyScreenAndLosesNoCode) {
  const auto designs = our_designs();
  const auto letters_at = [&](std::size_t width) {
    const auto text = side_by_side(design_named("double-buffer", designs),
                                   design_named("value-objects", designs), width);
    for (const auto line : support::lines_of(text)) {
      EXPECT_LE(line.size(), width) << line;
    }
    return std::ranges::count_if(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
  };
  EXPECT_EQ(letters_at(30), letters_at(200));
  EXPECT_EQ(letters_at(80), letters_at(200));
}

std::vector<Measures> one_passing_and_one_failing() {
  const std::map<std::string, Costs> costs{
      {"highlife", {Cost{}}}, {"torus", {Cost{2, 4, 1}, Cost{1, 9, 0}}}, {"brians-brain", {}}};
  return {{.name = "quick",
           .costs = costs,
           .compile_seconds = 1.26,
           .pace = Pace{"bounded", 500, 0.1234, 0.00005}},
          {.name = "broken", .contract = {Result::crash, "in <b>", "\xff\n"}, .costs = costs}};
}

TEST(TheTables, ShowNoFigureThatWasNotMeasured) {
  const auto text =
      untimed_text(one_passing_and_one_failing()) + timed_text(one_passing_and_one_failing());
  EXPECT_THAT(text, ContainsRegex(R"(quick +\| bounded \| +1.3 \| +123 \| +0.050 \| +0.50 \|)"));
  EXPECT_THAT(text, ContainsRegex(R"(broken +\| - +\| +- \| +- \| +- \| +- \|)"));
  EXPECT_THAT(text, HasSubstr("| already supported | 2 files, +4 -1 | not implemented |"));
  EXPECT_THAT(text, HasSubstr("| not needed | 1 file, +9 -0 | not implemented |"));
  EXPECT_THAT(text, AllOf(HasSubstr("| broken | FAILS"), HasSubstr("crash: in <b>")));
}

TEST(TheJson, HasNullForWhatWasNotMeasured) {
  EXPECT_THAT(as_json(one_passing_and_one_failing()),
              AllOf(HasSubstr(R"("soup_seconds": 0.1234)"), HasSubstr(R"("soup_seconds": null)"),
                    HasSubstr(R"("brians-brain": null)"), HasSubstr(R"("kind": "crash")")));
}

TEST(ThePage, ChartsFiguresAndKeepsTextAsText) {
  EXPECT_THAT(
      comparison_content({}, one_passing_and_one_failing()).markup(),
      AllOf(HasSubstr("width: 100.0%"), HasSubstr("in &lt;b&gt;"), Not(HasSubstr("in <b>"))));
}

std::string in_the_manual(const Costs& costs) {
  const auto way = [](const char* name, const std::optional<Cost>& cost) {
    return cost ? fmt::format("{} {}, +{} -{}", name, cost->files, cost->added, cost->removed) : "";
  };
  return costs.inside == Cost{}
             ? "already supported"
             : way("inside", costs.inside) + (costs.inside && costs.outside ? "; " : "") +
                   way("outside", costs.outside);
}

TEST_F(TheManualsTables, HoldTheDesignsFigures) {
  const auto manual = support::read_file(project::root() / "docs/approaches.md");
  for (const auto& design : our_designs()) {
    const auto measures = read_off(design);
    const auto shape = measures.shape.value_or(Shape{});
    std::size_t findings = 0;
    for (const auto& [rule, count] : measures.findings.value_or(FindingCounts{})) {
      findings += count;
    }
    EXPECT_THAT(manual, HasSubstr(fmt::format("| {} | {} | {} | {} | {} | {} |\n", design.name,
                                              shape.lines, shape.types, shape.longest_function,
                                              shape.deepest_nesting, findings)));
    auto row = "| " + design.name;
    for (const auto& change : changes) {
      row += " | " + in_the_manual(measures.costs.at(change.name));
    }
    EXPECT_THAT(manual, HasSubstr(row + " |\n"));
  }
}

class ALearnersFolder : public testing::Test {
 protected:
  void SetUp() override {
    write("adapter.cpp", "// Adapter<Other>\ntemplate <> Extent Adapter<Yours>::extent() {}");
    write("game.cpp", "// Why.\nbool lives() { return true; }\n");
  }

  void write(const std::string& file, std::string_view text) const {
    support::write_file(folder / file, text);
  }

  support::Outcome read_beside(const std::string& design) const {
    return support::run(
        project::command({"dojo", "compare", "yours", design, "--with", folder.path()}));
  }

  support::TemporaryFolder folder;
};

TEST_F(ALearnersFolder, IsMeasuredWithoutItsTestsOrMain) {
  for (const auto* file :
       {"main.cpp", "tests/a.cpp", "game_test.cpp", "WorldTest.cpp", "TestWorld.cc",
        "world.spec.cpp", "notes.md", "src/cell.h", "Contest.hpp"}) {
    write(file, "");
  }
  write("window.cpp", "#include <no_such/window.h>\n");
  const auto design = design_in(Bench::trusting(), folder.path());
  EXPECT_THAT(design.remarks,
              ElementsAre("window.cpp is left out, because <no_such/window.h> is not installed."));
  EXPECT_THAT(design.code, ElementsAre(Key("Contest.hpp"), Key("game.cpp"), Key("src/cell.h")));
  EXPECT_EQ(design.tag, "Yours");
}

TEST_F(ALearnersFolder, CanBeReadBesideOneOfOurs) {
  write("design.toml", "concerns.deciding-a-fate = [{ file = 'game.cpp', function = 'lives' }]");
  const auto outcome = read_beside("double-buffer");
  EXPECT_THAT(outcome, IsAnExitWith(0));
  EXPECT_THAT(outcome.output, ContainsRegex(R"(// Why\. +\| bool step)"));
}

TEST_F(ALearnersFolder, CanBeReadWithNoSettings) {
  EXPECT_THAT(read_beside("double-buffer").output, ContainsRegex(R"(// Why\. +\| bool step)"));
}

TEST_F(ALearnersFolder, GoesByItsNameAmongSeveral) {
  for (const auto* other : {"left/work", "right/work", "tiles"}) {
    write_code(code_in(folder.path()), folder / ".room" / other);
  }
  const auto bench_for = [](const std::filesystem::path&) { return Bench::trusting(); };
  const auto designs = designs_in(
      bench_for, {folder / ".room/left/work", folder / ".room/right/work/", folder / ".room/tiles"},
      our_designs());
  const auto named = [](const char* name) { return testing::Field(&Design::name, name); };
  EXPECT_THAT(designs, ElementsAre(named("left/work"), named("right/work"), named(".room/tiles")));
  EXPECT_THROW(designs_in(bench_for, std::vector(13, folder.path()), {}), support::Error);
  EXPECT_THAT([&] { designs_in(bench_for, {folder / ".room/tiles", folder / ".room/tiles/"}, {}); },
              testing::ThrowsMessage<support::Error>(HasSubstr("twice")));
}

TEST_F(ALearnersFolder, IsRefusedWithTheCause) {
  const auto expect_refusal = [&](const std::string& design, const std::string& cause) {
    const auto outcome = read_beside(design);
    EXPECT_THAT(outcome, IsAnExitWith(2));
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  };
  expect_refusal("double-bufer", "Did you mean 'double-buffer'?");
  write("design.toml", "concerns.deciding-a-fate = [{ file = 'game.cpp', function = 'dies' }]");
  expect_refusal("double-buffer", "'dies', which game.cpp does not define");
  write("design.toml", "\nsummary = unquoted");
  expect_refusal("double-buffer", "design.toml:2:");
  write("adapter.cpp", "int other;");
  expect_refusal("double-buffer", "does not define design::Adapter<Yours>");
  std::filesystem::remove(folder / "adapter.cpp");
  expect_refusal("double-buffer", "has no adapter.cpp");
}

}  // namespace
}  // namespace dojo
