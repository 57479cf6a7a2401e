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

}  // namespace dojo
