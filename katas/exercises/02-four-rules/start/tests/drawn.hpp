#pragma once

#include <cstddef>
#include <ostream>
#include <stdexcept>
#include <string>

#include "kit/picture.hpp"
#include "rules.hpp"

// 'O' is alive and '.' is dead. White space separates the rows, so "... .O. ..." works too.
inline Patch drawn(const std::string& drawing) {
  const kit::Picture picture{drawing};
  if (picture.height() != 3 || picture.width() != 3) {
    throw std::invalid_argument{"a patch is three rows of three cells, unlike " + drawing};
  }
  Patch patch{};
  for (const auto [row, column] : picture.living()) {
    patch.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column)) = Cell::alive;
  }
  return patch;
}

// GoogleTest calls this to show a cell in a failure.
inline void PrintTo(Cell cell, std::ostream* out) {
  *out << (cell == Cell::alive ? "alive" : "dead");
}
