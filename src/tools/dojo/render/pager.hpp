#pragma once

#include "dojo/series/series.hpp"

namespace dojo {

// Where a reader is: the number of a step, and the first of its rows that is on the screen.
struct Bookmark {
  std::size_t step = 1;
  std::size_t row = 0;

  bool operator==(const Bookmark&) const = default;
};

struct View {
  std::size_t page_rows = 0;
  std::size_t screen_rows = 0;
};

Bookmark after_key(const std::string& key, Bookmark at, View view, const std::vector<Step>& steps);

// Whether a person is there, at a terminal that can show the pager.
bool can_page();

// Takes over the terminal until the reader quits.
void page_through(const Series& series, const Step& first);

}  // namespace dojo
