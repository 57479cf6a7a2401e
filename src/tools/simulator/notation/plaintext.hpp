#pragma once

#include <memory>
#include <string>

#include "simulator/notation/reader.hpp"

namespace notation {

std::unique_ptr<Reader> plaintext_reader(std::string_view file);

// Refuses a box too large to be worth drawing.
void check_picture_size(Box box);

// The box, which holds all the runs, with '.' for dead.
std::string picture_of(const Runs& runs, Box box, char alive);

// A .cells file: the picture, after comments for a rule other than Conway's and a place on a board.
std::string write_plaintext(const Pattern& pattern);

}  // namespace notation
