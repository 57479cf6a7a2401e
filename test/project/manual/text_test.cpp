#include "support/text.hpp"

#include <cctype>

#include "helpers/project.hpp"
#include "project/manual/page.hpp"
#include "support/files.hpp"

namespace {

namespace fs = std::filesystem;
using testing::Contains;

std::string without_spaces(std::string text) {
  std::erase_if(text, [](unsigned char letter) { return std::isspace(letter) != 0; });
  return text;
}

void expect_to_lead_somewhere(const manual::Page& page, const std::string& link) {
  SCOPED_TRACE(page.file.string() + " links to " + link);
  const auto path = link.substr(0, link.find('#'));
  const auto target = path.empty() ? page.file : page.file.parent_path() / path;
  ASSERT_TRUE(fs::exists(project::root() / target));
  if (path != link) {
    EXPECT_THAT(manual::read_page(target).anchors, Contains(link.substr(path.size() + 1)));
  }
}

TEST(TheManual, HasNoBrokenLinkWithinTheProject) {
  for (const auto& page : manual::all_pages()) {
    for (const auto& link : page.links) {
      if (!link.starts_with("https://")) {
        expect_to_lead_somewhere(page, link);
      }
    }
  }
}

TEST(TheManual, QuotesOnlyCodeThatIsThere) {
  std::string code;
  for (const auto& file : manual::files_ending({".cpp", ".hpp", ".inc"})) {
    code += without_spaces(support::read_file(project::root() / file));
  }
  for (const auto& page : manual::all_pages()) {
    // The checker's tests compile the rules' examples, and an exercise shows what to write next.
    if (page.file == "docs/nine-rules.md" || page.file.string().starts_with("katas/exercises/")) {
      continue;
    }
    for (const auto& excerpt : page.blocks_in("cpp")) {
      EXPECT_TRUE(support::contains(code, without_spaces(excerpt))) << page.file << '\n' << excerpt;
    }
  }
}

TEST(TheReadme, ShowsTheRealTick) {
  const auto excerpts = manual::read_page("README.md").blocks_in("cpp");
  ASSERT_THAT(excerpts, testing::ElementsAre(testing::StartsWith("Generation tick(")));
  EXPECT_THAT(support::read_file(project::root() / "src/life/tick.cpp"),
              testing::HasSubstr(excerpts.front()));
}

TEST(TheReadme, LinksToEveryPageOfTheManual) {
  const auto links = manual::read_page("README.md").links;
  for (const auto& file : manual::files_ending({".md"})) {
    if (file.parent_path() == "docs") {
      EXPECT_THAT(links, Contains(file.string()));
    }
  }
}

}  // namespace
