#include "dojo/compare/excerpts.hpp"
#include "dojo/compare/json.hpp"
#include "dojo/compare/outline.hpp"
#include "dojo/compare/page.hpp"
#include "dojo/compare/side_by_side.hpp"
#include "dojo/compare/tables.hpp"
#include "helpers/project.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

// All that `dojo compare` does without a compiler.
namespace dojo::compare {
namespace {

using project::IsAnExitWith;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;

std::vector<std::string> functions_in(std::string_view source) {
  std::vector<std::string> names;
  for (const auto& function : outline_of(source).functions) {
    names.push_back(function.owner + "::" + function.name);
  }
  return names;
}

std::size_t nesting_of(const std::string& body) {
  return outline_of("void run() {" + body + "}").functions.at(0).nesting;
}

TEST(AnOutline, CountsLinesThatAreNeitherBlankNorComment) {
  const auto outline = outline_of(
      "#include <set>\r\n\r\n// {\r\nint one() {\r\n  /* }\r\n  */\r\n  call(\"}//\", '{');\r\n"
      "  return 1'000;  // }\r\n}");
  EXPECT_EQ(outline.lines, 5U);
  EXPECT_EQ(outline.functions.at(0).lines, 2U);
  EXPECT_EQ(outline.functions.at(0).last_line, 8U);
}

TEST(AnOutline, CountsTypesThatAreDefinedOrNamed) {
  const auto* source = R"(
      struct Later;
      template <class Axis> class Line : std::function<void(int)> { enum class Way { up }; };
      using Row = Line<struct Down>;
      using namespace std;
      template <class Any> void draw(Any) {})";
  EXPECT_EQ(outline_of(source).types, 3U);
}

TEST(AnOutline, FindsFunctionsOfEveryForm) {
  const auto* source = R"code(
      namespace life {
      constexpr int steps[] = {1, 2};
      const std::string text{R"(void fake() {})"};
      const auto twice = [](int x) { return 2 * x; };
      class Grid {
       public:
        Grid(int rows = {}) : rows_{rows}, cells_(rows) {}
        bool operator<(const Grid&) const { return false; }
        int operator()(int row) { return row; }
        bool operator==(const Grid&) const = default;
        void declared();
      };
      std::function<int(int)> Grid::maker() const noexcept(true) { return {}; }
      })code";
  EXPECT_THAT(functions_in(source), ElementsAre("::twice", "Grid::Grid", "Grid::operator<",
                                                "Grid::operator()", "::maker"));
}

TEST(AnOutline, MeasuresNestingWithOrWithoutBraces) {
  EXPECT_EQ(nesting_of("Point at{{1, 2}}; { call(); }"), 0U);
  EXPECT_EQ(nesting_of("if (a) {} else if (b) {} else { c(); } while (d) {}"), 1U);
  EXPECT_EQ(nesting_of("for (;;) for (;;) if (a) b(); else c();"), 3U);
  EXPECT_EQ(nesting_of("switch (a) { case 1: do { b(); } while (c); }"), 2U);
  EXPECT_EQ(nesting_of("for (auto a : b) { each(a, [](int c) { if (c) {} }); }"), 2U);
}

TEST(AnOutline, IsFoundForAFileThatIsCutShortAnywhere) {
  const std::string source = "struct A { A() : b{R\"(c)\"} { if (d<e) { /* f */ g('\\''); } } };";
  for (std::size_t length = 1; length <= source.size(); ++length) {
    EXPECT_EQ(outline_of(source.substr(0, length)).lines, 1U) << source.substr(0, length);
  }
}

TEST(ThePriceOfAPatch, LeavesOutAdaptersTestsAndHeadings) {
  const auto change = [](const std::string& file, const std::string& lines) {
    return fmt::format("diff --git a/{0} b/{0}\n--- a/{0}\n+++ b/{0}\n@@ -1 +1 @@\n{1}", file,
                       lines);
  };
  EXPECT_EQ(
      cost_of_patch(change("adapter.cpp", "+one\n") + change("src/a.cpp", " x\n---y;\n+++y;\n") +
                    change("test/a.cpp", "-one\n") + change("src/a.hpp", "+one\n")),
      (Cost{.files = 2, .added = 2, .removed = 1}));
}

TEST(EveryDesign, ShowsCodeForEveryConcern) {
  for (const auto& design : our_designs()) {
    for (const auto* concern : concerns) {
      EXPECT_FALSE(excerpts_on(concern, design).empty()) << design.name << " on " << concern;
    }
  }
}

TEST(SideBySide, FitsAnyScreenAndLosesNoCode) {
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
  const std::map<std::string, std::optional<Cost>> costs{
      {"highlife", Cost{}}, {"torus", Cost{2, 4, 1}}, {"brians-brain", std::nullopt}};
  return {{.name = "quick",
           .costs = costs,
           .compile_seconds = 1.26,
           .pace = Pace{true, 500, 0.1234, 0.00005}},
          {.name = "broken", .contract = {Result::crash, "in <b>", "\xff\n"}, .costs = costs}};
}

TEST(TheTables, ShowNoFigureThatWasNotMeasured) {
  const auto text = as_text(one_passing_and_one_failing());
  EXPECT_THAT(text, ContainsRegex(R"(quick +\| bounded \| +1.3 \| +123 \| +0.050 \| +0.50 \|)"));
  EXPECT_THAT(text, ContainsRegex(R"(broken +\| - +\| +- \| +- \| +- \| +- \|)"));
  EXPECT_THAT(text, HasSubstr("| 0 files, +0 -0 | 2 files, +4 -1 | not implemented |"));
  EXPECT_THAT(text, AllOf(HasSubstr("| broken | FAILS"), HasSubstr("crash: in <b>")));
}

TEST(TheJson, HasNullForWhatWasNotMeasured) {
  EXPECT_THAT(as_json(one_passing_and_one_failing()),
              AllOf(HasSubstr(R"("soup_seconds": 0.1234)"), HasSubstr(R"("soup_seconds": null)"),
                    HasSubstr(R"("brians-brain": null)"), HasSubstr(R"("kind": "crash")")));
}

#ifdef LIFE_HAS_PAGES
TEST(ThePage, ChartsFiguresAndKeepsTextAsText) {
  EXPECT_THAT(
      as_page(one_passing_and_one_failing()),
      AllOf(HasSubstr("width: 100.0%"), HasSubstr("in &lt;b&gt;"), Not(HasSubstr("in <b>"))));
}
#endif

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
  for (const auto* file : {"main.cpp", "tests/a.cpp", "game_test.cpp", "notes.md", "src/cell.h"}) {
    write(file, "");
  }
  const auto design = design_in(folder.path());
  EXPECT_THAT(design.code, ElementsAre(Key("game.cpp"), Key("src/cell.h")));
  EXPECT_EQ(design.tag, "Yours");
}

TEST_F(ALearnersFolder, CanBeReadBesideOneOfOurs) {
  write("design.toml", "concerns.deciding-a-fate = [{ file = 'game.cpp', function = 'lives' }]");
  const auto outcome = read_beside("double-buffer");
  EXPECT_THAT(outcome, IsAnExitWith(0));
  EXPECT_THAT(outcome.output, ContainsRegex(R"(// Why\. +\| bool step)"));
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
}  // namespace dojo::compare
