#pragma once

#include <compare>
#include <set>

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};

// The plane has no edge, so we keep only the positions that are alive.
using Cells = std::set<Position>;

Cells tick(const Cells& living);
