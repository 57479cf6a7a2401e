#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/style.hpp"

// Text for a terminal, kept apart from its colours so that it can be wrapped.
namespace dojo {

struct Line {
  std::string text{};
  std::optional<support::Style> style{};
};

using TerminalText = std::vector<Line>;

// At least one row, each of at most so many characters.
std::vector<std::string> rows_of(std::string_view text, std::size_t width);

TerminalText wrapped(const TerminalText& page, std::size_t width);
std::string rendered(const TerminalText& page);

}  // namespace dojo
