#include "simulator/notation/formats.hpp"
#include "simulator/notation/rows.hpp"

namespace notation {
namespace {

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

}  // namespace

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

}  // namespace notation
