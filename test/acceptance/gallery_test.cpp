#include "helpers/project.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace {

// Each run of lines that hold nothing but cells.
std::vector<std::string> pictures_in(const std::filesystem::path& file) {
  const auto text = support::read_file(file);
  std::vector<std::string> pictures{""};
  for (const auto line : support::lines_of(text)) {
    const auto row = support::trimmed(line);
    if (!row.empty() && row.find_first_not_of(".O ") == std::string_view::npos) {
      pictures.back() += std::string{row} + '\n';
    } else if (!pictures.back().empty()) {
      pictures.emplace_back();
    }
  }
  std::erase_if(pictures,
                [](const std::string& picture) { return !support::contains(picture, "O"); });
  return pictures;
}

std::vector<std::string> pictures_under(const std::filesystem::path& folder,
                                        const std::string& extension) {
  std::vector<std::string> all;
  for (const auto& file : support::files_under(folder)) {
    if (file.extension() == extension) {
      std::ranges::copy(pictures_in(folder / file), std::back_inserter(all));
    }
  }
  return all;
}

TEST(EverySeedPicturedInTheDocs, HasAStepByStepTest) {
  const auto tested = pictures_under(project::root() / "test/life", ".cpp");
  const auto pictured = pictures_under(project::root() / "docs", ".md");
  ASSERT_GE(pictured.size(), 20U);
  for (const auto& picture : pictured) {
    EXPECT_NE(std::ranges::count(tested, picture), 0) << "no test in test/life draws\n" << picture;
  }
}

}  // namespace
