#pragma once

#include <compare>

// calisthenics: allow wrap-primitives: only Neighbourhood does sums, and it treats both axes alike
struct Position {
  // calisthenics: allow no-getters: any two numbers are a position, so there is nothing to guard
  int row;
  // calisthenics: allow no-getters: whatever draws a cell needs this number, under any name
  int column;

  auto operator<=>(const Position&) const = default;
};
