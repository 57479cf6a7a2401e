#pragma once

#include <map>
#include <sstream>
#include <string>

#include "kit/picture.hpp"

// The live cells, each with the first letter of its colour as a capital: 'R' for red, and so on.
using Colouring = std::map<kit::Spot, char>;

// You define this in adapter.cpp. It runs one generation.
Colouring next_in_colour(const Colouring& now);

inline void paint_row(Colouring& colouring, int row, const std::string& letters) {
  int column = 0;
  for (const char letter : letters) {
    if (letter != '.') {
      colouring[{row, column}] = letter;
    }
    ++column;
  }
}

inline std::string row_of(const Colouring& colouring, int row, int width) {
  std::string letters;
  for (int column = 0; column < width; ++column) {
    letters += colouring.contains({row, column}) ? colouring.at({row, column}) : '.';
  }
  return letters;
}

// The drawing has a seed on the left and, beside it, what one tick should make of it.
inline testing::AssertionResult changes_as_drawn(const std::string& drawing) {
  Colouring seed;
  Colouring expected;
  int height = 0;
  int width = 0;
  std::istringstream rows{drawing};
  for (std::string before, after; rows >> before >> after; ++height) {
    paint_row(seed, height, before);
    paint_row(expected, height, after);
    width = static_cast<int>(after.size());
  }
  const auto actual = next_in_colour(seed);
  if (actual == expected) {
    return testing::AssertionSuccess();
  }
  auto failure = testing::AssertionFailure() << "seed, expected and actual are\n";
  for (int row = 0; row < height; ++row) {
    failure << "    " << row_of(seed, row, width) << "   " << row_of(expected, row, width) << "   "
            << row_of(actual, row, width) << '\n';
  }
  return failure << "Live cells: " << expected.size() << " expected, " << actual.size()
                 << " actual.\n";
}
