#include "notation/plaintext.hpp"

#include <vector>

#include "notation/limits.hpp"
#include "notation/points.hpp"
#include "notation/rule_text.hpp"
#include "support/error.hpp"

namespace notation {
namespace {

constexpr std::string_view rule_comment = "!Rule: ";

class PlaintextReader final : public Reader {
 public:
  void read(std::string_view line) override {
    if (line.starts_with(rule_comment)) {
      rule_ = read_rule(line.substr(rule_comment.size()));
    } else if (!line.starts_with('!') && !line.starts_with('#')) {
      read_row(line);
    }
  }

  Pattern finish() override { return {runs_of(life::Generation{living_}), rule_}; }

 private:
  void read_row(std::string_view row) {
    std::int64_t x = 0;
    for (const char mark : row) {
      if (mark == 'O' || mark == '*') {
        living_.push_back(position_of({.y = y_, .x = x}));
      } else if (mark != '.') {
        throw support::Error{
            "unexpected {} in column {}; a row holds '.' for dead and 'O' for alive",
            describe_character(mark), x + 1};
      }
      ++x;
    }
    if (std::ssize(living_) > largest_population) {
      throw support::Error{"more than {} live cells", largest_population};
    }
    ++y_;
  }

  std::vector<life::Position> living_;
  life::Rule rule_ = life::Rule::conway();
  std::int64_t y_ = 0;
};

}  // namespace

std::unique_ptr<Reader> plaintext_reader() {
  return std::make_unique<PlaintextReader>();
}

std::string write_picture(const life::Generation& generation) {
  const auto box = box_around(generation);
  if (box.height > 0 && box.width > largest_picture_area / box.height) {
    throw support::Error{
        "a picture of {} by {} cells is over the limit of {} cells; use --format rle", box.width,
        box.height, largest_picture_area};
  }
  const auto row = std::string(static_cast<std::size_t>(box.width), '.') + '\n';
  std::string picture;
  for (std::int64_t y = 0; y < box.height; ++y) {
    picture += row;
  }
  for (const auto position : generation) {
    const auto [y, x] = point_of(position);
    picture[static_cast<std::size_t>(((y - box.corner.y) * (box.width + 1)) + x - box.corner.x)] =
        'O';
  }
  return picture;
}

std::string write_plaintext(const Pattern& pattern) {
  const auto picture = write_picture(generation_of(pattern));
  const auto comment = pattern.rule == life::Rule::conway()
                           ? ""
                           : fmt::format("{}{}\n", rule_comment, write_rule(pattern.rule));
  return comment + (picture.empty() ? ".\n" : picture);
}

}  // namespace notation
