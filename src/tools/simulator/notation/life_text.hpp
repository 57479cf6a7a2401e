#pragma once

#include <memory>
#include <string>

#include "simulator/notation/reader.hpp"

namespace notation {

// Life 1.05, which is blocks of drawn rows, and Life 1.06, which is a cell to a line.
std::unique_ptr<Reader> life_text_reader(std::string_view file);

// A rule other than Conway's, or a board, goes in an #R line, which Golly heeds.
std::string write_life106(const Pattern& pattern);

}  // namespace notation
