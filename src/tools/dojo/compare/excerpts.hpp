#pragma once

#include <string>
#include <vector>

#include "dojo/compare/design.hpp"
#include "dojo/history/highlight.hpp"

namespace dojo::compare {

// Functions from one place, each with the comment above it.
struct Excerpt {
  std::string place{};  // A file, and perhaps a class in it.
  std::vector<std::string> lines{};
};

// Throws Error if the design.toml names a function that is not there.
std::vector<Excerpt> excerpts_on(const std::string& concern, const Design& design);

std::vector<history::Spans> highlighted(const Excerpt& excerpt);

// "Counting neighbours" for "counting-neighbours".
std::string title_of(std::string concern);

inline constexpr const char* nothing_named =
    "No function is named for this. Name some in a design.toml: see docs/adding-an-approach.md.";

}  // namespace dojo::compare
