#include <gmock/gmock.h>

#include "dojo/render/highlight.hpp"
#include "dojo/render/listing.hpp"
#include "dojo/render/terminal_text.hpp"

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

}  // namespace
}  // namespace dojo
