#include "simulator/notation/plaintext.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "simulator/notation/limits.hpp"
#include "simulator/notation/rows.hpp"
#include "simulator/notation/rule_text.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace notation {
namespace {

class PlaintextReader final : public Reader {
 public:
  explicit PlaintextReader(std::string_view file) : cells_{file.size()}, hashes_{file} {}

  void read(std::string_view line) override {
    if (auto comment = line; take_if(comment, "!")) {
      read_comment(comment);
    } else if (hashes_.begins_comment(line)) {
      read_hash_comment(comment.substr(1));
    } else {
      read_cells(line);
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
  void read_cells(std::string_view line) {
    read_row(line, {.y = y_++}, cells_);
    has_drawn_hash_ = has_drawn_hash_ || support::contains(line, "#");
    if (!line.empty()) {
      frame_ = {.width = std::max<std::int64_t>(frame_.width, std::ssize(line)), .height = y_};
    }
  }

  // Below cells drawn with hashes, it may be a mistyped row, or they may be a comment's frame.
  void read_hash_comment(std::string_view comment) {
    if (has_drawn_hash_) {
      throw support::Error{
          "'#' is a live cell above, so this is no clear row or comment; begin comments with '!'"};
    }
    const bool may_be_rule = support::contains(comment, "/");
    if (auto universe = may_be_rule ? read_rule_comment(comment) : std::nullopt) {
      universe_ = *std::move(universe);
    }
    read_comment(comment);
  }

  void read_comment(std::string_view comment) {
    if (take_if(comment, "Rule:") || take_if(comment, "rule:")) {
      universe_ = read_universe_in_line(comment);
    } else if (take_if(comment, "Pos=")) {
      position_ = take_point(comment);
    }
  }

  Collector cells_;
  HashMarks hashes_;
  bool has_drawn_hash_ = false;
  Universe universe_;
  std::optional<Point> position_;
  Box frame_;
  std::int64_t y_ = 0;
};

}  // namespace

std::unique_ptr<Reader> plaintext_reader(std::string_view file) {
  return std::make_unique<PlaintextReader>(file);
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
  return comments + (runs.empty() ? ".\n" : picture_of(runs, box_around(runs), 'O'));
}

}  // namespace notation
