#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "checker/check.hpp"
#include "helpers/project.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

// Such as "12 no-else".
using Marks = std::set<std::string>;

Marks marks_in(const std::string& code, std::string_view sign = "// expect: ") {
  Marks marks;
  int number = 0;
  for (const auto line : support::lines_of(code)) {
    ++number;
    if (const auto at = line.find(sign); at != std::string_view::npos) {
      marks.insert(std::to_string(number) + " " + std::string{line.substr(at + sign.size())});
    }
  }
  return marks;
}

Marks findings_in(std::string_view code, const Settings& settings) {
  const support::TemporaryFolder folder;
  support::write_file(folder / "code.cpp", code);
  const auto report = check({.paths = {folder / "code.cpp"}}, settings);
  EXPECT_EQ(complaints_in(report), "");
  Marks marks;
  for (const auto& finding : settings.wants_notes ? report.notes : report.findings) {
    marks.insert(std::to_string(finding.place.line) + " " + std::string{finding.rule->id});
  }
  return marks;
}

// Precompiling one set of headers for all the cases is much quicker than a set for each.
std::string case_in(const std::filesystem::path& file) {
  const auto folder = project::root() / "test/tools/checker";
  return support::replaced(support::read_file(folder / file), "// clang-format off",
                           "#include \"" + (folder / "cases/library.hpp").string() + "\"");
}

std::vector<std::string> cases_for(const std::string& id) {
  const auto folder = project::root() / "test/tools/checker/cases";
  std::vector<std::string> cases;
  for (const auto& file : support::files_under(folder)) {
    if (file.string().starts_with(id + ".")) {
      cases.push_back(case_in("cases" / file));
    }
  }
  return cases;
}

std::vector<std::string> ids_of(const Rules& rules) {
  std::vector<std::string> ids(rules.size());
  std::ranges::transform(rules, ids.begin(), &Rule::id);
  return ids;
}

std::string test_name(const testing::TestParamInfo<std::string>& info) {
  return support::replaced(info.param, "-", "_");
}

class EachRule : public testing::TestWithParam<std::string> {
 protected:
  static Settings only_it() { return {.rules = rules_named({GetParam()})}; }
};

TEST_P(EachRule, ReportsTheMarkedLinesAndNoOthers) {
  const auto cases = cases_for(GetParam());
  ASSERT_THAT(cases, Not(IsEmpty()));
  for (const auto& code : cases) {
    EXPECT_EQ(findings_in(code, only_it()), marks_in(code));
  }
}

TEST_P(EachRule, IsUnmovedByCrlfTabsAndAByteOrderMark) {
  for (const auto& code : cases_for(GetParam())) {
    const auto resaved =
        "\xEF\xBB\xBF" + support::replaced(support::replaced(code, "\n", "\r\n"), "  ", "\t");
    EXPECT_EQ(findings_in(resaved, only_it()), marks_in(code));
  }
}

TEST_P(EachRule, IsBrokenByItsBeforeAndKeptByItsAfter) {
  const auto& rule = *only_it().rules.front();
  EXPECT_THAT(findings_in(rule.before, only_it()), Not(IsEmpty()));
  EXPECT_THAT(findings_in(rule.after, only_it()), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Checker, EachRule, testing::ValuesIn(ids_of(all_rules())), test_name);

class EachTrick : public EachRule {};

TEST_P(EachTrick, DrawsANoteOnTheMarkedLinesAndNoOthers) {
  const auto code = case_in("tricks/" + GetParam() + ".cpp");
  EXPECT_EQ(findings_in(code, {.rules = only_it().rules, .wants_notes = true}),
            marks_in(code, "// note: "));
}

INSTANTIATE_TEST_SUITE_P(Checker, EachTrick,
                         testing::Values("no-else", "no-getters", "one-dot", "wrap-primitives"),
                         test_name);

// The code block in the section whose heading ends with the rule's id.
std::string example_in_manual(const std::string& id) {
  constexpr std::string_view fence = "```cpp\n";
  const auto page = support::read_file(project::root() / "docs/nine-rules.md");
  const auto start = page.find(fence, page.find("`" + id + "`\n"));
  if (start == std::string::npos) {
    return "";
  }
  const auto rest = page.substr(start + fence.size());
  return rest.substr(0, rest.find("```"));
}

class EachOfTheNine : public EachRule {};

TEST_P(EachOfTheNine, JudgesItsExampleAsTheManualSays) {
  const auto code = example_in_manual(GetParam());
  ASSERT_THAT(marks_in(code), Not(IsEmpty()));
  EXPECT_EQ(findings_in(code, only_it()), marks_in(code));
}

INSTANTIATE_TEST_SUITE_P(Checker, EachOfTheNine, testing::ValuesIn(ids_of(nine_rules())),
                         test_name);

TEST(Checker, IgnoresWhatGoogleTestsMacrosAddButNotTheirArguments) {
  const std::string code = R"(#include <gtest/gtest.h>
    TEST(Words, HaveLetters) {
      for (const std::string word : {"one", "two"}) {
        EXPECT_NO_THROW(word.at(0));
        EXPECT_EQ(word.begin().base(), word.data());  // expect: one-dot
      }
    })";
  EXPECT_EQ(findings_in(code, {}), marks_in(code));
}

TEST(Checker, TakesItsLimitsFromTheThresholds) {
  const std::string code = "class Part {};\nclass Two { Part one; Part other; };";
  EXPECT_THAT(findings_in(code, {}), IsEmpty());
  EXPECT_THAT(findings_in(code, {.thresholds = {.fields = 1}}), ElementsAre("2 two-fields"));
}

TEST(TheDomainAndThePlayer, KeepAllNineRulesWithoutAWaiverOrATrick) {
  const Request request{
      .paths = {project::root() / "src/life", project::root() / "src/tools/simulator/playback"}};
  const auto report = check(request, {.wants_notes = true});
  EXPECT_EQ(complaints_in(report), "");
  EXPECT_TRUE(report.findings.empty() && report.waivers.empty() && report.notes.empty())
      << as_text(report);
}

}  // namespace
}  // namespace calisthenics
