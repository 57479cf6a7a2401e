#pragma once

#include "simulator/notation/reader.hpp"

// Rows drawn a character to a cell, such as ".O..OO", which several formats hold.
namespace notation {

bool is_row(std::string_view line);

// Adds the row's live cells.
void read_row(std::string_view row, Point start, Collector& cells);

// Refuses a box too large to be worth drawing.
void check_picture_size(Box box);

// The box, which holds all the runs, with '.' for dead.
std::string picture_of(const Runs& runs, Box box, char alive);

// A '#' begins a comment in most files, and is a live cell in some.
class HashMarks {
 public:
  explicit HashMarks(Lines lines);

  bool begins_comment(std::string_view line) const;

 private:
  bool may_be_cells_ = true;  // Until the file gives a live cell in some other way.
};

}  // namespace notation
