#include "simulator/notation/life_text.hpp"

#include "simulator/notation/limits.hpp"
#include "simulator/notation/rows.hpp"
#include "simulator/notation/rule_text.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace notation {
namespace {

class LifeTextReader final : public Reader {
 public:
  explicit LifeTextReader(std::string_view file) : cells_{file.size()}, hashes_{file} {}

  void read(std::string_view line) override {
    line = support::trimmed(line);
    if (hashes_.begins_comment(line)) {
      read_directive(line.substr(1));
    } else if (line.find_first_of("+-0123456789") == 0) {
      cells_.add({.start = take_point(line)});
      take_end(line);
    } else if (!line.empty()) {
      read_row(line, pen_, cells_);
      ++pen_.y;
    }
  }

  Pattern finish() override {
    return {.cells = cells_.finish(), .rule = universe_.rule, .board = universe_.board};
  }

 private:
  void read_directive(std::string_view line) {
    const auto word = line.substr(0, line.find_first_of(" \t+-0123456789"));
    const bool is_tight_rule = word == "RB" || word == "rB" || word == "rb";
    line.remove_prefix(is_tight_rule ? 1 : word.size());
    if (word == "P" && !line.empty()) {
      pen_ = take_point(line);
    } else if (word == "R" || word == "r" || is_tight_rule) {
      universe_ = read_universe_in_line(line);
    }
  }

  Collector cells_;
  HashMarks hashes_;
  Universe universe_;
  Point pen_;
};

}  // namespace

std::unique_ptr<Reader> life_text_reader(std::string_view file) {
  return std::make_unique<LifeTextReader>(file);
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
        throw support::Error{"as Life 1.06 it is over the limit of {} MiB; use --format rle",
                             largest_file >> 20U};
      }
    }
  }
  return text;
}

}  // namespace notation
