#include "simulator/notation/plaintext.hpp"

#include <algorithm>
#include <optional>

#include "simulator/notation/limits.hpp"
#include "simulator/notation/rule_text.hpp"
#include "support/error.hpp"

namespace notation {
namespace {

class PlaintextReader final : public Reader {
 public:
  explicit PlaintextReader(std::size_t file_size) : cells_{file_size} {}

  void read(std::string_view line) override {
    if (auto comment = line; take_if(comment, "!") || take_if(comment, "#")) {
      read_comment(comment);
      return;
    }
    read_row(line, {.y = y_++}, cells_);
    if (!line.empty()) {
      frame_ = {.width = std::max(frame_.width, std::ssize(line)), .height = y_};
    }
  }

  Pattern finish() override {
    Pattern pattern{.cells = positioned(cells_.finish(), position_.value_or(Point{})),
                    .rule = universe_.rule};
    if (position_) {
      pattern.board = universe_.board;
      return pattern;
    }
    pattern.frame = frame_;
    return universe_.board ? placed_on(*universe_.board, std::move(pattern)) : pattern;
  }

 private:
  void read_comment(std::string_view comment) {
    if (take_if(comment, "Rule:") || take_if(comment, "rule:")) {
      universe_ = read_universe(comment);
    } else if (take_if(comment, "Pos=")) {
      position_ = take_point(comment);
    }
  }

  Collector cells_;
  Universe universe_;
  std::optional<Point> position_;
  Box frame_;
  std::int64_t y_ = 0;
};

std::string picture_of(const Runs& runs) {
  const auto box = box_around(runs);
  check_picture_size(box);
  const auto row = std::string(static_cast<std::size_t>(box.width), '.') + '\n';
  std::string picture;
  for (std::int64_t y = 0; y < box.height; ++y) {
    picture += row;
  }
  for (const auto& [start, length] : runs) {
    const auto offset = ((start.y - box.corner.y) * (box.width + 1)) + start.x - box.corner.x;
    std::fill_n(picture.begin() + offset, length, 'O');
  }
  return picture;
}

}  // namespace

std::unique_ptr<Reader> plaintext_reader(std::size_t file_size) {
  return std::make_unique<PlaintextReader>(file_size);
}

void read_row(std::string_view row, Point start, Collector& cells) {
  for (std::int64_t column = 0; const char mark : row) {
    if (mark == 'O' || mark == '*' || mark == 'o' || mark == 'X') {
      cells.add({.start = {.y = start.y, .x = start.x + column}});
    } else if (mark != '.' && mark != ' ' && mark != '\t') {
      throw support::Error{
          "unexpected {} in column {}; a row holds '.' for dead and 'O' or '*' for alive",
          describe_character(mark), column + 1};
    }
    ++column;
  }
}

void check_picture_size(Box box) {
  if (box.width > largest_picture_width ||
      (box.height > 0 && box.width > largest_picture_area / box.height)) {
    throw support::Error{
        "a picture of {} by {} cells is over the limit of {} across and {} in all; use --format "
        "rle or json",
        box.width, box.height, largest_picture_width, largest_picture_area};
  }
}

std::string write_picture(const life::Generation& generation) {
  return picture_of(plane::runs_of(generation));
}

std::string write_plaintext(const Pattern& pattern) {
  const auto runs = runs_of(pattern);
  std::string comments;
  if (pattern.board || pattern.rule != life::Rule::conway()) {
    comments = fmt::format("!Rule: {}\n", write_rule(pattern.rule, pattern.board));
  }
  if (pattern.board) {
    const auto box = box_around(runs);
    check_reach(box);
    comments += fmt::format("!Pos={},{}\n", box.corner.x, box.corner.y);
  }
  return comments + (runs.empty() ? ".\n" : picture_of(runs));
}

}  // namespace notation
