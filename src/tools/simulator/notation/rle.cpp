#include <algorithm>
#include <array>
#include <utility>

#include "simulator/notation/formats.hpp"

namespace notation {
namespace {

// Golly centres the header's box on a board, unless that box is missing or too large.
Point corner_on(Board board, Box header) {
  const auto fits = [](std::int64_t length, std::int64_t side) {
    return length > 0 && (length <= side || side == 0);
  };
  return fits(header.width, board.width) && fits(header.height, board.height)
             ? Board{header.width, header.height}.corner()
             : board.corner();
}

// What a digit, 'b' or 'o' does to the count and the pen, as numbers. Other marks are all zeros.
struct Effect {
  std::uint8_t scale = 0;
  std::uint8_t digit = 0;
  std::uint8_t moves = 0;
  std::uint8_t lives = 0;
};

constexpr auto effects = [] {
  std::array<Effect, 256> table{};
  for (std::uint8_t digit = 0; digit <= 9; ++digit) {
    table.at(std::size_t{'0'} + digit) = {.scale = 10, .digit = digit};
  }
  table['b'] = {.moves = 1};
  table['o'] = {.moves = 1, .lives = 1};
  return table;
}();

class RleReader {
 public:
  explicit RleReader(const Lines& file) : cells_{file} {}

  void read(std::string_view line) {
    if (ended_) {
      return;
    }
    if (take_if(line, "#")) {
      read_comment(line);
    } else if (is_rle_header(line)) {
      read_header(line);
    } else {
      read_runs(line);
    }
  }

  Pattern finish() {
    const auto& [rule, board, has_history] = universe_;
    Pattern pattern{.rule = rule, .board = board, .generation = generation_};
    if (!ended_) {
      refuse_if_unfinished();
      pattern.warnings = {"it does not end in '!', so it may be cut short"};
    }
    auto runs = cells_.finish();
    if (position_) {
      runs = positioned(std::move(runs), *position_);
    } else if (board) {
      runs = positioned(std::move(runs), corner_on(*board, header_));
    } else {
      pattern.frame = header_.width > 0 && header_.height > 0 ? header_ : box_around(runs);
    }
    pattern.cells = std::move(runs);
    return pattern;
  }

 private:
  // Some real files lack the '!', so that alone is only worth a warning.
  void refuse_if_unfinished() const {
    if (count_ != 0) {
      throw Error{"it ends in the middle of a run, after the count {}", count_};
    }
    if (pen_ == Point{}) {
      throw Error{"it is only a header, with no cells"};
    }
    if (const auto rows = pen_.y + (pen_.x > 0 ? 1 : 0); rows < header_.height) {
      throw Error{"it is cut short: it has {} of its {} rows, and no closing '!'", rows,
                  header_.height};
    }
  }

  void read_comment(std::string_view line) {
    if (auto universe = read_rule_comment(line)) {
      universe_ = *std::move(universe);
    } else if (take_if(line, "CXRLE")) {
      if (auto rest = line.substr(std::min(line.find("Pos"), line.size())); take_if(rest, "Pos")) {
        take(rest, "=");
        position_ = take_point(rest);
      }
      if (auto rest = line.substr(std::min(line.find("Gen"), line.size())); take_if(rest, "Gen")) {
        take(rest, "=");
        generation_ = take_number(rest);
      }
    }
  }

  // The sizes are often wrong in real files, so they place the pattern and never clip it.
  void read_header(std::string_view line) {
    if (pen_ != Point{}) {
      throw Error{"a header in the middle of the cells; keep one pattern to a file"};
    }
    const auto lowered = support::lower_case(line);
    std::string_view rest = lowered;
    const auto take_size = [&](std::string_view name) {
      take(rest, name);
      take(rest, "=");
      const auto size = checked_coordinate(take_number(rest));
      take_if(rest, ",");
      return size;
    };
    header_ = {.width = take_size("x"), .height = take_size("y")};
    // Other programs add keys of their own. One that holds a '/' may be a misspelt rule.
    if (const auto key = rest.find("rule"); key < rest.size() || support::contains(rest, "/")) {
      rest.remove_prefix(key < rest.size() ? key : 0);
      take(rest, "rule");
      take_if(rest, "=");
      universe_ = read_universe_in_line(line.substr(line.size() - rest.size()));
    }
  }

  void read_runs(std::string_view line) {
    while (!line.empty() && !ended_) {
      take_plain_runs(line);
      if (!line.empty()) {
        read_mark(line.front());
        line.remove_prefix(1);
      }
    }
  }

  // Nearly all of a large file is small counts, 'b' and 'o', in an order that a processor cannot
  // guess. So this takes them by arithmetic, with no branch on which is which.
  void take_plain_runs(std::string_view& line) {
    constexpr std::int64_t small_count = 1'000'000;
    auto pen = pen_;
    auto count = count_;
    std::size_t found = 0;
    std::size_t taken = 0;
    for (const auto most = std::min(line.size(), batch_.size()); taken < most; ++taken) {
      const auto [scale, digit, moves, lives] = effects[static_cast<unsigned char>(line[taken])];
      if (scale + moves == 0 || count > small_count) {
        break;
      }
      const auto length = std::max<std::int64_t>(count, 1);
      batch_[found] = {.start = pen, .length = length};
      found += lives;
      pen.x += moves * length;
      count = (count * scale) + digit;
    }
    cells_.add(std::span{batch_}.first(found));
    pen_.x = checked_coordinate(pen.x);
    count_ = count;
    line.remove_prefix(taken);
  }

  void read_mark(char mark) {
    if (mark >= '0' && mark <= '9') {
      count_ = checked_coordinate((count_ * 10) + (mark - '0'));
    } else if (mark == '!') {
      ended_ = true;
    } else if (mark != ' ' && mark != '\t') {
      read_run(mark, std::max<std::int64_t>(std::exchange(count_, 0), 1));
    }
  }

  void read_run(char mark, std::int64_t count) {
    if (mark == '$') {
      pen_ = {.y = checked_coordinate(pen_.y + count), .x = 0};
      return;
    }
    if (marks_life(mark)) {
      cells_.add({.start = pen_, .length = count});
    }
    pen_.x = checked_coordinate(pen_.x + count);
  }

  bool marks_life(char mark) const {
    if (mark == 'b' || mark == '.') {
      return false;
    }
    if (mark == 'o' || mark == 'x' || mark == 'y') {
      return true;
    }
    if (mark >= 'A' && mark <= 'X') {
      return is_alive(mark - 'A' + 1, universe_);
    }
    throw Error{"unexpected {}; RLE holds counts, 'b' for dead, 'o' for alive, '$' and '!'",
                describe_character(mark)};
  }

  Collector cells_;
  std::array<Run, 128> batch_;
  Universe universe_;
  Box header_;
  std::optional<Point> position_;
  std::int64_t generation_ = 0;
  Point pen_;
  std::int64_t count_ = 0;
  bool ended_ = false;
};

std::string heading_of(const Pattern& pattern, Box box) {
  const auto generation = pattern.generation == 0 ? "" : fmt::format(" Gen={}", pattern.generation);
  const auto place =
      box.corner == Point{} && !pattern.board && generation.empty()
          ? ""
          : fmt::format("#CXRLE Pos={},{}{}\n", box.corner.x, box.corner.y, generation);
  return fmt::format("{}x = {}, y = {}, rule = {}\n", place, box.width, box.height,
                     write_rule(pattern.rule, pattern.board));
}

}  // namespace

Pattern read_rle(Lines& lines) {
  RleReader reader{lines};
  while (const auto line = lines.next()) {
    reader.read(*line);
  }
  return reader.finish();
}

bool is_rle_header(std::string_view line) {
  return (take_if(line, "x") || take_if(line, "X")) && take_if(line, "=");
}

std::string write_rle(const Pattern& pattern) {
  constexpr std::size_t longest_line = 70;
  const auto runs = runs_of(pattern);
  const auto box = box_around(runs);
  check_reach(box);
  auto text = heading_of(pattern, box);
  auto line_start = text.size();
  const auto add = [&](char mark, std::int64_t count) {
    if (count == 0) {
      return;
    }
    const auto digits = count > 1 ? std::to_string(count) : "";
    if (text.size() - line_start + digits.size() >= longest_line) {
      text += '\n';
      line_start = text.size();
    }
    text.append(digits).push_back(mark);
  };
  auto pen = box.corner;
  for (const auto& [start, length] : runs) {
    add('$', start.y - pen.y);
    add('b', start.x - (start.y == pen.y ? pen.x : box.corner.x));
    add('o', length);
    pen = {.y = start.y, .x = start.x + length};
  }
  add('!', 1);
  return std::move(text) + '\n';
}

}  // namespace notation
