#include "dojo/history/throwaway.hpp"

namespace {

using project::IsAnExitWith;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class AnExport : public AThrowawayRepository {
 protected:
  void SetUp() override {
    AThrowawayRepository::SetUp();
    grow_an_answer();
  }

  support::Outcome export_site() const { return history({"export", outside("site")}); }
  std::string page(const std::string& name) const {
    return support::read_file(outside("site") / name);
  }

  // It objects to a 42 in the source, and adds a line to a file each time that it is asked.
  void install_checker() const {
    support::write_file(outside("checker"), R"(#!/bin/sh
echo asked >>"$0.log"
grep -rq 42 src || { echo '{"findings": []}'; exit 0; }
echo '{"findings": [{"rule": "no-magic"}]}'
exit 1
)");
    std::filesystem::permissions(outside("checker"), std::filesystem::perms::owner_all);
  }
};

TEST_F(AnExport, HasRealOutputAndKeepsCommitTextAsText) {
  step("refactor: <script>one()</script>", {source(42, "</pre><script>{{kata}}")},
       "Chapter: \"><script>two()</script>\n<script>three()</script>");
  ASSERT_THAT(export_site(), IsAnExitWith(0));
  EXPECT_THAT(page("chapter-1.html"), AllOf(HasSubstr("Which is: 0"), Not(HasSubstr("<script>"))));
  EXPECT_THAT(page("chapter-2.html"), AllOf(HasSubstr("&lt;script&gt;three()"),
                                            HasSubstr("{{kata}}"), Not(HasSubstr("<script>"))));
  EXPECT_THAT(page("index.html"),
              AllOf(HasSubstr("href=\"chapter-2.html#step-3\""), Not(HasSubstr("<script>"))));
}

TEST_F(AnExport, ChartsFindingsOnlyOnceThereIsACheckerAndRemembersThem) {
  use_cache(outside("empty cache"));
  ASSERT_THAT(export_site(), IsAnExitWith(0));
  EXPECT_THAT(page("index.html"), HasSubstr("Rule findings are not charted"));

  install_checker();
  ASSERT_THAT(export_site(), IsAnExitWith(0));
  EXPECT_THAT(page("index.html"), HasSubstr("1 at the most, 1 at the end"));
  EXPECT_THAT(page("chapter-1.html"), HasSubstr("no-magic 0 → 1"));

  ASSERT_THAT(export_site(), IsAnExitWith(0));
  EXPECT_EQ(support::read_file(outside("checker.log")), "asked\nasked\n");
}

TEST_F(AnExport, LeavesSomeoneElsesFolderAlone) {
  support::write_file(outside("site/index.html"), "mine");
  EXPECT_THAT(export_site(), IsAnExitSaying(2, "name a new or empty folder"));
  EXPECT_EQ(page("index.html"), "mine");
}

}  // namespace
