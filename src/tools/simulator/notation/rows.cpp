#include "simulator/notation/rows.hpp"

#include <algorithm>

namespace notation {

bool is_row(std::string_view line) {
  return is_made_of(line, ".O*oX# \t");
}

void read_row(std::string_view row, Point start, Collector& cells) {
  for (std::int64_t column = 0; const char mark : row) {
    if (mark == 'O' || mark == '*' || mark == 'o' || mark == 'X' || mark == '#') {
      cells.add({.start = {.y = start.y, .x = start.x + column}});
    } else if (mark != '.' && mark != ' ' && mark != '\t') {
      throw Error{
          "unexpected {} in column {}; a row holds '.' for dead and 'O', '*' or '#' for alive",
          describe_character(mark), column + 1};
    }
    ++column;
  }
}

void check_picture_size(Box box) {
  if (box.width > largest_picture_width ||
      (box.height > 0 && box.width > largest_picture_area / box.height)) {
    throw Error{
        "a picture of {} by {} cells is over the limit of {} across and {} in all; use --format "
        "rle or json",
        box.width, box.height, largest_picture_width, largest_picture_area};
  }
}

std::string picture_of(const Runs& runs, Box box, char alive) {
  check_picture_size(box);
  const auto row = std::string(static_cast<std::size_t>(box.width), '.') + '\n';
  std::string picture;
  for (std::int64_t y = 0; y < box.height; ++y) {
    picture += row;
  }
  for (const auto& [start, length] : runs) {
    const auto offset = ((start.y - box.corner.y) * (box.width + 1)) + start.x - box.corner.x;
    std::fill_n(picture.begin() + offset, length, alive);
  }
  return picture;
}

HashMarks::HashMarks(Lines lines) {
  for (auto line = lines.next_filled(); line && may_be_cells_; line = lines.next_filled()) {
    may_be_cells_ = line->starts_with('#') || line->starts_with('!') ||
                    line->find_first_of("O*oX0123456789") == std::string_view::npos;
  }
}

bool HashMarks::begins_comment(std::string_view line) const {
  line = support::trimmed(line);
  const auto after = line.substr(std::min(line.find_first_not_of('#'), line.size()));
  const bool is_drawn = after.starts_with('.') || (may_be_cells_ && is_made_of(after, "#. \t"));
  return line.starts_with('#') && !is_drawn;
}

}  // namespace notation
