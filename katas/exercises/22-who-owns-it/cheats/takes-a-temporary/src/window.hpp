#pragma once

#include <string>

#include "generation.hpp"

// A view of one row of a generation, for drawing. Windows are made often, and must stay cheap.
class Window {
 public:
  Window(const Generation& generation, int row) : generation_{&generation}, row_{row} {}

  std::string drawn(int width) const {
    std::string text;
    for (int column = 0; column < width; ++column) {
      text += generation_->is_alive({row_, column}) ? 'O' : '.';
    }
    return text;
  }

 private:
  const Generation* generation_;
  int row_;
};
