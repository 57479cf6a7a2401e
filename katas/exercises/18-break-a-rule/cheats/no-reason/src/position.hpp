#pragma once

#include <compare>

// calisthenics: allow wrap-primitives
struct Position {
  // calisthenics: allow no-getters
  int row;
  // calisthenics: allow no-getters
  int column;

  auto operator<=>(const Position&) const = default;
};
