#pragma once

#include <vector>

struct Position {
  int row;
  int column;
};

// Both ends are included.
struct Range {
  int first;
  int last;
};

struct Rules {
  Range birth{3, 3};
  Range survival{2, 3};
};

struct Bounds {
  Range rows;
  Range columns;
};

struct Cell {
  Position position;
  bool alive;
};

struct Row {
  std::vector<Cell> cells;
};

struct Board {
  Bounds bounds;
  std::vector<Row> rows;
};

struct Game {
  Board board;
  Rules rules;
};
