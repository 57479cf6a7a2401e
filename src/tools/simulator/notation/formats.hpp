// Each format's reader throws the cause of a fault, to which read_pattern adds the place.
#pragma once

#include "simulator/notation/reader.hpp"
#include "simulator/notation/rule_text.hpp"

namespace notation {

// Tells the format by the content. An error reads "NAME:LINE: cause".
Pattern read_pattern(std::string_view text, std::string_view name);

bool is_rle_header(std::string_view line);
Pattern read_rle(Lines& lines);
// A pattern that is not at the origin keeps its place in a #CXRLE line, as Golly writes it.
std::string write_rle(const Pattern& pattern);

// Whether it is drawn a character to a cell, such as ".O..OO".
bool is_row(std::string_view line);
// Refuses a box too large to be worth drawing.
void check_picture_size(Box box);

Pattern read_plaintext(Lines& lines);
// A .cells file: the picture, after comments for a rule other than Conway's and a place on a board.
std::string write_plaintext(const Pattern& pattern);

// Life 1.05, which is blocks of drawn rows, and Life 1.06, which is a cell to a line.
Pattern read_life_text(Lines& lines);
// A rule other than Conway's, or a board, goes in an #R line, which Golly heeds.
std::string write_life106(const Pattern& pattern);

// The kata's classic input: "Generation 1:", then "4 8" for the rows and columns of a board with a
// dead border, then the rows.
bool is_generation_line(std::string_view line);
Pattern read_kata(Lines& lines);
// Draws the whole board, or with none the box around the live cells. It has no place for a rule.
std::string write_kata(const Pattern& pattern);

// Gives a Quadtree, so a file costs its nodes and not its cells.
Pattern read_macrocell(Lines& lines);

// Whether it begins like one of Catagolue's names, such as xq4_153.
bool is_apgcode(std::string_view text);
Pattern read_apgcode(Lines& lines);

}  // namespace notation
