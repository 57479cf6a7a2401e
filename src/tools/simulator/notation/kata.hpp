#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "simulator/notation/reader.hpp"

// The kata's classic input: "Generation 1:", then "4 8" for the rows and columns, then the rows.
namespace notation {

bool is_generation_line(std::string_view line);

// The size is that of a board with a dead border.
std::unique_ptr<Reader> kata_reader(std::string_view file);

// Draws the whole board, or with none the box around the live cells. It has no place for a rule.
std::string write_kata(const Pattern& pattern);

}  // namespace notation
