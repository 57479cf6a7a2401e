#pragma once

#include <memory>
#include <string>

#include "notation/reader.hpp"

namespace notation {

std::unique_ptr<Reader> plaintext_reader();

// The box around the live cells, in 'O' and '.'. Refuses a box too large to be worth drawing.
std::string write_picture(const life::Generation& generation);

// A .cells file: the picture, with the rule in a comment if it is not Conway's.
std::string write_plaintext(const Pattern& pattern);

}  // namespace notation
