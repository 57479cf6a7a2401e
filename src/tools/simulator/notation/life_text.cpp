#include "simulator/notation/life_text.hpp"

#include "simulator/notation/limits.hpp"
#include "simulator/notation/plaintext.hpp"
#include "simulator/notation/rule_text.hpp"
#include "support/error.hpp"

namespace notation {
namespace {

class LifeTextReader final : public Reader {
 public:
  explicit LifeTextReader(std::size_t file_size) : cells_{file_size} {}

  void read(std::string_view line) override {
    if (take_if(line, "#")) {
      read_directive(line);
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
    line.remove_prefix(word.size());
    if (word == "P" && !line.empty()) {
      pen_ = take_point(line);
    } else if (word == "R" || word == "r") {
      universe_ = read_universe(line);
    }
  }

  Collector cells_;
  Universe universe_;
  Point pen_;
};

}  // namespace

std::unique_ptr<Reader> life_text_reader(std::size_t file_size) {
  return std::make_unique<LifeTextReader>(file_size);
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
