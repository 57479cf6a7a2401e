#include "simulator/notation/formats.hpp"
#include "simulator/notation/rows.hpp"

namespace notation {
namespace {

struct Comments {
  Universe universe{};
  std::optional<Point> position{};

  void read(std::string_view comment) {
    if (take_if(comment, "Rule:") || take_if(comment, "rule:")) {
      universe = read_universe_in_line(comment);
    } else if (take_if(comment, "Pos=")) {
      position = take_point(comment);
    }
  }

  void read_after_hash(std::string_view comment) {
    if (support::contains(comment, "/")) {
      universe = read_rule_comment(comment).value_or(universe);
    }
    read(comment);
  }

  Pattern applied_to(Runs runs, Box frame) const {
    Pattern pattern{positioned(std::move(runs), position.value_or(Point{})), universe.rule};
    if (position) {
      pattern.board = universe.board;
      return pattern;
    }
    pattern.frame = frame;
    return universe.board ? placed_on(*universe.board, std::move(pattern)) : pattern;
  }
};

}  // namespace

Pattern read_plaintext(Lines& lines) {
  const HashMarks hashes{lines};
  Collector cells{lines};
  Comments comments;
  Box frame;
  bool has_drawn_hash = false;
  for (std::int64_t y = 0; const auto line = lines.next();) {
    if (auto comment = *line; take_if(comment, "!")) {
      comments.read(comment);
    } else if (!hashes.begins_comment(*line)) {
      read_row(*line, {.y = y++}, cells);
      has_drawn_hash = has_drawn_hash || support::contains(*line, "#");
      frame = line->empty() ? frame
                            : Box{{}, std::max<std::int64_t>(frame.width, std::ssize(*line)), y};
    } else if (has_drawn_hash) {
      // It may be a mistyped row, or the hashes above may be a comment's frame.
      throw Error{
          "'#' is a live cell above, so this is no clear row or comment; begin comments with '!'"};
    } else {
      comments.read_after_hash(comment.substr(1));
    }
  }
  return comments.applied_to(cells.finish(), frame);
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
