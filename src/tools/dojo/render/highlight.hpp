#pragma once

#include "dojo/series/diff.hpp"

namespace dojo {

enum class Ink { plain, keyword, literal, comment };

// A stretch of one line that looks the same throughout.
struct Span {
  std::string text{};
  Ink ink = Ink::plain;
  bool is_changed = false;

  bool operator==(const Span&) const = default;
};

using Spans = std::vector<Span>;

std::vector<DiffLine> unchanged_lines_of(std::string_view text);

// The spans of each line, coloured as C++. Where lines are replaced one for one, the words that
// differ are marked.
std::vector<Spans> highlighted(const std::vector<DiffLine>& lines);

}  // namespace dojo
