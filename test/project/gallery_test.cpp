#include <set>
#include <sstream>

#include "helpers/project.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace {

namespace fs = std::filesystem;

using Cells = std::set<std::pair<int, int>>;  // Row, column.

// The same shape, with its first cell at the origin.
Cells shape_of(const Cells& cells) {
  Cells shape;
  for (const auto& [row, column] : cells) {
    shape.emplace(row - cells.begin()->first, column - cells.begin()->second);
  }
  return shape;
}

// Generations stand side by side, and the seed is the first.
Cells seed_in_rows(const std::vector<std::string_view>& rows) {
  Cells cells;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto part = rows[row].substr(0, rows[row].find(' '));
    for (auto at = part.find('O'); at != std::string_view::npos; at = part.find('O', at + 1)) {
      cells.emplace(row, at);
    }
  }
  return shape_of(cells);
}

// One for each run of lines that hold nothing but cells.
std::set<Cells> seeds_in_text(const std::string& text) {
  std::set<Cells> seeds;
  std::vector<std::string_view> rows;
  for (const auto line : support::lines_of(text)) {
    const auto row = support::trimmed(line);
    if (!row.empty() && row.find_first_not_of(".O ") == std::string_view::npos) {
      rows.push_back(row);
    } else if (!rows.empty()) {
      seeds.insert(seed_in_rows(std::exchange(rows, {})));
    }
  }
  return seeds;
}

// The first frame's path has "M COLUMN ROW h LENGTH ... z" for each run of cells.
Cells seed_in_strip(const std::string& svg) {
  constexpr std::string_view opening = R"(class="cells" d=")";
  std::istringstream path{svg.substr(svg.find(opening)).substr(opening.size())};
  Cells cells;
  char letter = 0;
  for (int column = 0, row = 0, length = 0; path >> letter >> column >> row >> letter >> length;
       path.ignore(100, 'z')) {
    for (int along = 0; along < length; ++along) {
      cells.emplace(row, column + along);
    }
  }
  return shape_of(cells);
}

std::set<Cells> seeds_in(const fs::path& file) {
  const auto content = support::read_file(file);
  return file.extension() == ".svg" ? std::set<Cells>{{seed_in_strip(content)}}
                                    : seeds_in_text(content);
}

TEST(EverySeedPicturedInTheDocs, HasAStepByStepTest) {
  const auto tests = project::root() / "test/life";
  const auto docs = project::root() / "docs";
  std::set<Cells> tested;
  for (const auto& file : support::files_under(tests)) {
    tested.merge(seeds_in(tests / file));
  }
  std::set<Cells> pictured;
  for (const auto& file : support::files_under(docs)) {
    if (file.extension() == ".md" || file.extension() == ".svg") {
      auto seeds = seeds_in(docs / file);
      EXPECT_THAT(seeds, testing::IsSubsetOf(tested)) << "test/life lacks a seed of " << file;
      pictured.merge(seeds);
    }
  }
  EXPECT_GE(pictured.size(), 20U);
}

}  // namespace
