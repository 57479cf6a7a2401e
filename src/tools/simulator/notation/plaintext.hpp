#pragma once

#include <memory>
#include <string>

#include "simulator/notation/reader.hpp"

namespace notation {

std::unique_ptr<Reader> plaintext_reader(std::size_t file_size);

// Adds the live cells of a drawn row, such as ".O..OO".
void read_row(std::string_view row, Point start, Collector& cells);

// Refuses a box too large to be worth drawing.
void check_picture_size(Box box);

// The box around the live cells, in 'O' and '.'.
std::string write_picture(const life::Generation& generation);

// A .cells file: the picture, after comments for a rule other than Conway's and a place on a board.
std::string write_plaintext(const Pattern& pattern);

}  // namespace notation
