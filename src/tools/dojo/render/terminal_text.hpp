#pragma once

#include "dojo/series/series.hpp"
#include "support/style.hpp"

// Text for a terminal, kept apart from its colours so that it can be wrapped.
namespace dojo {

struct Line {
  std::string text{};
  std::optional<support::Style> style{};
};

using TerminalText = std::vector<Line>;

// At least one row, each of at most so many characters.
Words rows_of(std::string_view text, std::size_t width);

TerminalText wrapped(const TerminalText& page, std::size_t width);
std::string rendered(const TerminalText& page);

support::Style style_of_phase(const std::string& phase);

TerminalText contents_page(const Series& series);

// The reason and the diff. A red is replayed to show its failure, which may take some seconds.
TerminalText step_page(const Series& series, const Step& step);

// Where a reader is: the number of a step, and the first of its rows that is on the screen.
struct Bookmark {
  std::size_t step = 1;
  std::size_t row = 0;

  bool operator==(const Bookmark&) const = default;
};

struct View {
  std::size_t page_rows = 0;
  std::size_t screen_rows = 0;
};

Bookmark after_key(const std::string& key, Bookmark at, View view, const std::vector<Step>& steps);

// Takes over the terminal until the reader quits. False, at once, if no person is there at a
// terminal that can show the pager.
bool try_to_page(const Series& series, const Step& first);

}  // namespace dojo
