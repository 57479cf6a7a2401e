#include <gmock/gmock.h>

#include "dojo/render/highlight.hpp"
#include "dojo/render/listing.hpp"
#include "dojo/render/site.hpp"
#include "dojo/render/terminal_text.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace dojo {
namespace {

using testing::ElementsAre;

TEST(ALongLine, IsWrappedBetweenCharacters) {
  EXPECT_THAT(rows_of("déjà vu", 4), ElementsAre("déjà", " vu"));
}

TEST(Highlighting, TellsKeywordsLiteralsAndCommentsApart) {
  EXPECT_THAT(highlighted({{Mark::kept, R"(return "// if"; // if)"}}).at(0),
              ElementsAre(Span{"return", Ink::keyword}, Span{" "}, Span{R"("// if")", Ink::literal},
                          Span{"; "}, Span{"// if", Ink::comment}));
}

TEST(Highlighting, MarksTheWordsThatAReplacementChanged) {
  const auto lines = highlighted({{Mark::removed, "tick(cells);"}, {Mark::added, "tick(seed);"}});
  EXPECT_THAT(lines.at(1), ElementsAre(Span{"tick("}, Span{"seed", Ink::plain, true}, Span{");"}));
}

TEST(ATemplate, EscapesTextAndNotMarkup) {
  EXPECT_EQ(html("<p title=\"{}\">{}{}</p>", "\"&", html("<br>"), "<b>{}").markup(),
            "<p title=\"&quot;&amp;\"><br>&lt;b&gt;{}</p>");
}

TEST(AListing, PutsAFindingBelowItsLineWithALinkToItsRule) {
  const auto page =
      listing(unchanged_lines_of("one\ntwo\nthree"), {{.line = 2, .rule = "no-else"}}, "../");
  EXPECT_THAT(page.markup(),
              testing::HasSubstr(
                  "two\n</span><span class=\"finding\"><a href=\"../lessons/no-else.html\">"));
}

TEST(ASite, ReplacesOnlyAnEarlierExportOfTheSameThing) {
  const support::TemporaryFolder folder;
  const std::vector<Link> book{{"The kata", "index.html"}};
  const Site first{folder.path(), book};
  first.write("index.html", "", {});
  first.write("step-1.html", "", {});
  Site{folder / "review", {}}.write("step-1.html", "", {});

  EXPECT_THROW((Site{folder.path(), {{"Your steps", "index.html"}}}), support::Error);
  EXPECT_THROW((Site{folder.path(), {{"Lessons", "lessons/index.html"}}}), support::Error);
  EXPECT_TRUE(std::filesystem::exists(folder / "step-1.html"));

  const Site again{folder.path(), book};
  EXPECT_FALSE(std::filesystem::exists(folder / "step-1.html"));
  EXPECT_TRUE(std::filesystem::exists(folder / "review/step-1.html"));
}

TEST(ManyRevisions, EachGetTheirOwnDiff) {
  const Code one{{"é \"a\".cpp", "step\nafter\n"}};
  const auto diffs = diffs_in({{{}, one}, {}, {one, {{"b.cpp", "step\nafter\n"}}}, {}});
  ASSERT_THAT(diffs, ElementsAre(testing::SizeIs(1), testing::IsEmpty(), testing::SizeIs(1),
                                 testing::IsEmpty()));
  EXPECT_EQ(diffs[0][0].count(Mark::added), 2U);
  EXPECT_THAT(diffs[2][0].note, testing::StartsWith("was é"));
}

}  // namespace
}  // namespace dojo
