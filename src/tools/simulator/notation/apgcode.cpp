#include <algorithm>

#include "simulator/notation/formats.hpp"

namespace notation {
namespace {

constexpr std::int64_t strip_height = 5;

std::int64_t take_digit(std::string_view& text) {
  if (text.empty()) {
    throw Error{"the apgcode ends after 'y', which needs a digit"};
  }
  const auto value = std::string_view{"0123456789abcdefghijklmnopqrstuvwxyz"}.find(text.front());
  if (value == std::string_view::npos) {
    throw Error{"unexpected {}; an apgcode holds digits and small letters",
                describe_character(text.front())};
  }
  text.remove_prefix(1);
  return static_cast<std::int64_t>(value);
}

// A digit up to 'v' is a column of five cells. 'w', 'x' and 'y' skip columns, and 'z' ends a strip.
Runs read_strips(std::string_view strips, Collector& cells) {
  for (Point pen; !strips.empty();) {
    const char mark = strips.front();
    const auto column = take_digit(strips);
    if (mark == 'z') {
      pen = {.y = pen.y + strip_height};
    } else if (mark == 'y') {
      pen.x += 4 + take_digit(strips);
    } else if (mark >= 'w') {
      pen.x += 2 + (mark - 'w');
    } else {
      for (std::int64_t row = 0; row < strip_height; ++row) {
        if (((column >> row) & 1) != 0) {
          cells.add({.start = {.y = pen.y + row, .x = pen.x}});
        }
      }
      ++pen.x;
    }
  }
  return cells.finish();
}

Pattern read_code(std::string_view code, Collector cells) {
  const bool is_still_life = take_if(code, "xs");
  if (!is_still_life && !take_if(code, "xp") && !take_if(code, "xq")) {
    throw Error{"the apgcode {} does not spell out its cells; only xs, xp and xq codes do",
                excerpt(code)};
  }
  const auto number = take_number(code);
  take(code, "_");
  const auto slash = code.find('/');  // Catagolue's addresses add the rule: xq4_153/b3s23.
  auto runs = read_strips(code.substr(0, slash), cells);
  if (is_still_life ? population_of(runs) != number : runs.empty()) {
    throw Error{"the apgcode's {} live cells do not match its prefix; is it cut short?",
                population_of(runs)};
  }
  const auto rule = read_rule(slash < code.size() ? code.substr(slash + 1) : "Life");
  const auto frame = box_around(runs);
  return {.cells = std::move(runs), .rule = rule, .frame = frame};
}

}  // namespace

bool is_apgcode(std::string_view text) {
  const auto kinds = {"xs", "xp", "xq", "yl", "zz", "ov"};
  const auto underscore = text.find_first_not_of("0123456789", 2);
  return std::ranges::find(kinds, text.substr(0, 2)) != kinds.end() && underscore < text.size() &&
         text[underscore] == '_';
}

Pattern read_apgcode(Lines& lines) {
  Pattern pattern;
  while (const auto line = lines.next_filled()) {
    if (line->starts_with('#')) {
      continue;
    }
    if (pattern.frame) {
      throw Error{"there is more after the apgcode; keep one pattern to a file"};
    }
    pattern = read_code(*line, Collector{lines});
  }
  return pattern;
}

}  // namespace notation
