// The formats that draw rows a character to a cell: plaintext, Life 1.05 and the kata's own.

#include <algorithm>

#include "simulator/notation/formats.hpp"

namespace notation {
namespace {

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

// The box, which holds all the runs, with '.' for dead.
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

// A '#' begins a comment in most files, and is a live cell in some.
class HashMarks {
 public:
  explicit HashMarks(Lines lines) {
    for (auto line = lines.next_filled(); line && may_be_cells_; line = lines.next_filled()) {
      may_be_cells_ = line->starts_with('#') || line->starts_with('!') ||
                      line->find_first_of("O*oX0123456789") == std::string_view::npos;
    }
  }

  bool begins_comment(std::string_view line) const {
    line = support::trimmed(line);
    const auto after = line.substr(std::min(line.find_first_not_of('#'), line.size()));
    const bool is_drawn = after.starts_with('.') || (may_be_cells_ && is_made_of(after, "#. \t"));
    return line.starts_with('#') && !is_drawn;
  }

 private:
  bool may_be_cells_ = true;  // Until the file gives a live cell in some other way.
};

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

void read_directive(std::string_view line, Point& pen, Universe& universe) {
  const auto word = line.substr(0, line.find_first_of(" \t+-0123456789"));
  const bool is_tight_rule = word == "RB" || word == "rB" || word == "rb";
  line.remove_prefix(is_tight_rule ? 1 : word.size());
  if (word == "P" && !line.empty()) {
    pen = take_point(line);
  } else if (word == "R" || word == "r" || is_tight_rule) {
    universe = read_universe_in_line(line);
  }
}

constexpr std::string_view generation_word = "generation";

Board read_size(std::string_view line) try {
  const auto rows = take_side(line, 1);
  const auto columns = take_side(line, 1);
  take_end(line);
  return {.width = columns, .height = rows};
} catch (const Error& cause) {
  throw Error{"the numbers of rows and columns, such as '4 8', belong here: {}", cause.what()};
}

Runs read_rows(Lines& lines, Board board) {
  Collector cells{lines};
  for (std::int64_t rows = 0; rows < board.height; ++rows) {
    const auto row = lines.next_filled();
    if (!row) {
      throw Error{"it ends after {} of its {} rows", rows, board.height};
    }
    read_row(*row, board.corner() + Point{.y = rows}, cells);
    if (std::ssize(*row) != board.width) {
      throw Error{"this row is {} wide, but the size is {} and {}", row->size(),
                  support::counted(static_cast<std::size_t>(board.height), "row"),
                  support::counted(static_cast<std::size_t>(board.width), "column")};
    }
  }
  if (lines.next_filled()) {
    throw Error{"there is more after row {}, the last; keep one generation to a file",
                board.height};
  }
  return cells.finish();
}

}  // namespace

bool is_row(std::string_view line) {
  return is_made_of(line, ".O*oX# \t");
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

Pattern read_life_text(Lines& lines) {
  const HashMarks hashes{lines};
  Collector cells{lines};
  Universe universe;
  for (Point pen; auto line = lines.next_filled();) {
    if (hashes.begins_comment(*line)) {
      read_directive(line->substr(1), pen, universe);
    } else if (line->find_first_of("+-0123456789") == 0) {
      cells.add({.start = take_point(*line)});
      take_end(*line);
    } else {
      read_row(*line, pen, cells);
      ++pen.y;
    }
  }
  return {cells.finish(), universe.rule, universe.board};
}

std::string write_life106(const Pattern& pattern) {
  const auto runs = runs_of(pattern);
  check_reach(box_around(runs));
  std::string text = "#Life 1.06\n";
  if (pattern.board || pattern.rule != life::Rule::conway()) {
    text += fmt::format("#R {}\n", write_rule(pattern.rule, pattern.board));
  }
  for (const auto& [start, length] : runs) {
    for (auto x = start.x; x < start.x + length; ++x) {
      text += fmt::format("{} {}\n", x, start.y);
      if (text.size() > largest_file) {
        throw Error{"as Life 1.06 it is over the limit of {} MiB; use --format rle",
                    largest_file >> 20U};
      }
    }
  }
  return text;
}

bool is_generation_line(std::string_view line) {
  return support::lower_case(line.substr(0, generation_word.size())) == generation_word;
}

Pattern read_kata(Lines& lines) {
  for (std::int64_t generation = 0; auto line = lines.next_filled();) {
    if (is_generation_line(*line)) {
      line->remove_prefix(generation_word.size());
      generation = take_number(*line);
      take_if(*line, ":");
      take_end(*line);
    } else if (!line->starts_with('#')) {
      const auto board = read_size(*line);
      return {.cells = read_rows(lines, board), .board = board, .generation = generation};
    }
  }
  throw Error{"it ends before the numbers of rows and columns, such as '4 8'"};
}

std::string write_kata(const Pattern& pattern) {
  const auto runs = runs_of(pattern);
  const auto board = pattern.board.value_or(Board{});
  const auto around = box_around(runs);
  const Box box{
      .corner = {.y = board.height == 0 ? around.corner.y : board.corner().y,
                 .x = board.width == 0 ? around.corner.x : board.corner().x},
      .width = board.width == 0 ? std::max<std::int64_t>(around.width, 1) : board.width,
      .height = board.height == 0 ? std::max<std::int64_t>(around.height, 1) : board.height};
  return fmt::format("Generation {}:\n{} {}\n{}", pattern.generation, box.height, box.width,
                     picture_of(runs, box, '*'));
}

}  // namespace notation
