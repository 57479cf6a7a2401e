#pragma once

// Places.
using Row = int;
using Column = int;

// Distances between places.
using Rows = int;
using Columns = int;

struct Position {
  Row row;
  Column column;

  bool operator==(const Position&) const = default;
};
