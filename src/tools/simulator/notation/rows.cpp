#include "simulator/notation/rows.hpp"

#include <algorithm>
#include <cstdint>

#include "simulator/notation/file_text.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace notation {

bool is_row(std::string_view line) {
  return is_made_of(line, ".O*oX# \t");
}

void read_row(std::string_view row, Point start, Collector& cells) {
  for (std::int64_t column = 0; const char mark : row) {
    if (mark == 'O' || mark == '*' || mark == 'o' || mark == 'X' || mark == '#') {
      cells.add({.start = {.y = start.y, .x = start.x + column}});
    } else if (mark != '.' && mark != ' ' && mark != '\t') {
      throw support::Error{
          "unexpected {} in column {}; a row holds '.' for dead and 'O', '*' or '#' for alive",
          describe_character(mark), column + 1};
    }
    ++column;
  }
}

HashMarks::HashMarks(std::string_view file) {
  Lines lines{file};
  for (auto next = lines.next(); next && may_be_cells_; next = lines.next()) {
    const auto line = support::trimmed(*next);
    may_be_cells_ = line.starts_with('#') || line.starts_with('!') ||
                    line.find_first_of("O*oX0123456789") == std::string_view::npos;
  }
}

bool HashMarks::begins_comment(std::string_view line) const {
  line = support::trimmed(line);
  const auto after = line.substr(std::min(line.find_first_not_of('#'), line.size()));
  const bool is_drawn = after.starts_with('.') || (may_be_cells_ && is_made_of(after, "#. \t"));
  return line.starts_with('#') && !is_drawn;
}

}  // namespace notation
