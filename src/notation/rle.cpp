#include "notation/rle.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>
#include <vector>

#include "notation/limits.hpp"
#include "notation/points.hpp"
#include "notation/rule_text.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace notation {
namespace {

using support::Error;

std::int64_t within_limit(std::int64_t number) {
  if (number > largest_coordinate || number < -largest_coordinate) {
    throw Error{"the pattern reaches beyond the largest coordinate, {}", largest_coordinate};
  }
  return number;
}

// Reads a whole number off the front of the text.
std::int64_t take_number(std::string_view& text) {
  std::int64_t number = 0;
  const auto [end, failure] = std::from_chars(text.begin(), text.end(), number);
  if (failure != std::errc{}) {
    throw Error{"expected a number at '{}'", text.substr(0, 20)};
  }
  text = {end, text.end()};
  return within_limit(number);
}

void take(std::string_view& text, std::string_view expected) {
  if (!text.starts_with(expected)) {
    throw Error{"expected '{}' at '{}'", expected, text.substr(0, 20)};
  }
  text.remove_prefix(expected.size());
}

std::string without_spaces(std::string_view line) {
  std::string squeezed{line};
  std::erase_if(squeezed, [](char letter) { return letter == ' ' || letter == '\t'; });
  return squeezed;
}

class RleReader final : public Reader {
 public:
  void read(std::string_view line) override {
    if (ended_) {
      return;
    }
    if (line.starts_with('#')) {
      read_comment(line);
    } else if (support::lower_case(without_spaces(line)).starts_with("x=")) {
      read_header(without_spaces(line));
    } else {
      read_runs(line);
    }
  }

  Pattern finish() override {
    if (count_) {
      throw Error{"it ends in the middle of a run, after the count {}", *count_};
    }
    return {runs_of(life::Generation{living_}), rule_};
  }

 private:
  void read_comment(std::string_view line) {
    if (line.starts_with("#r ")) {
      rule_ = read_rule(line.substr(3));
    } else if (line.starts_with("#CXRLE") && support::contains(line, "Pos=")) {
      line.remove_prefix(line.find("Pos=") + 4);
      corner_.x = take_number(line);
      take(line, ",");
      corner_.y = take_number(line);
    }
  }

  // The sizes are often wrong in real files, so they are checked for form and not used.
  void read_header(const std::string& header) {
    const auto lowered = support::lower_case(header);
    std::string_view rest = lowered;
    take(rest, "x=");
    take_number(rest);
    take(rest, ",y=");
    take_number(rest);
    if (!rest.empty() && rest != ",") {
      take(rest, ",rule=");
      rule_ = read_rule(header.substr(header.size() - rest.size()));
    }
  }

  void read_runs(std::string_view line) {
    for (const char mark : line) {
      if (mark >= '0' && mark <= '9') {
        count_ = within_limit((count_.value_or(0) * 10) + (mark - '0'));
      } else if (mark == '!') {
        ended_ = true;
        return;
      } else if (mark != ' ' && mark != '\t') {
        read_run(mark, std::exchange(count_, std::nullopt).value_or(1));
      }
    }
  }

  void read_run(char mark, std::int64_t count) {
    if (mark == '$') {
      pen_ = {.y = within_limit(pen_.y + count), .x = 0};
    } else if (mark == 'b' || mark == '.') {
      pen_.x = within_limit(pen_.x + count);
    } else if (std::string_view{"oAxy"}.find(mark) != std::string_view::npos) {
      add_living(count);
    } else {
      throw Error{"unexpected {}; RLE holds counts, 'b' for dead, 'o' for alive, '$' and '!'",
                  describe_character(mark)};
    }
  }

  void add_living(std::int64_t count) {
    if (std::ssize(living_) + count > largest_population) {
      throw Error{"more than {} live cells", largest_population};
    }
    for (; count > 0; --count, ++pen_.x) {
      living_.push_back(position_of({.y = corner_.y + pen_.y, .x = corner_.x + pen_.x}));
    }
  }

  std::vector<life::Position> living_;
  life::Rule rule_ = life::Rule::conway();
  Point corner_;
  Point pen_;
  std::optional<std::int64_t> count_;
  bool ended_ = false;
};

// Joins equal marks into runs, and runs into lines of at most 70 characters.
class RunWriter {
 public:
  void add(char mark, std::int64_t count) {
    if (count > 0 && mark != mark_) {
      flush();
      mark_ = mark;
    }
    count_ += count;
  }

  std::string finish() {
    add('!', 1);
    flush();
    return text_ + '\n';
  }

 private:
  void flush() {
    if (count_ == 0) {
      return;
    }
    const auto run = (count_ > 1 ? std::to_string(count_) : "") + mark_;
    if (line_length_ + run.size() > 70) {
      text_ += '\n';
      line_length_ = 0;
    }
    text_ += run;
    line_length_ += run.size();
    count_ = 0;
  }

  std::string text_;
  std::size_t line_length_ = 0;
  char mark_ = 'b';
  std::int64_t count_ = 0;
};

}  // namespace

std::unique_ptr<Reader> rle_reader() {
  return std::make_unique<RleReader>();
}

std::string write_rle(const Pattern& pattern) {
  const auto cells = generation_of(pattern);
  const auto box = box_around(cells);
  RunWriter runs;
  auto pen = box.corner;
  for (const auto position : cells) {
    const auto point = point_of(position);
    runs.add('$', point.y - pen.y);
    runs.add('b', point.x - (point.y == pen.y ? pen.x : box.corner.x));
    runs.add('o', 1);
    pen = {.y = point.y, .x = point.x + 1};
  }
  const auto place =
      box.corner == Point{} ? "" : fmt::format("#CXRLE Pos={},{}\n", box.corner.x, box.corner.y);
  return fmt::format("{}x = {}, y = {}, rule = {}\n{}", place, box.width, box.height,
                     write_rule(pattern.rule), runs.finish());
}

}  // namespace notation
