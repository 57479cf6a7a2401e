#pragma once

#include <map>
#include <utility>

class Position {
 public:
  Position(int row, int column) : row_{row}, column_{column} {}

  int get_row() const { return row_; }
  int get_column() const { return column_; }

 private:
  int row_;
  int column_;
};

struct ReadingOrder {
  bool operator()(Position first, Position second) const {
    return std::pair{first.get_row(), first.get_column()} <
           std::pair{second.get_row(), second.get_column()};
  }
};

class Cell {
 public:
  bool is_alive() const { return alive_; }
  void set_alive(bool alive) { alive_ = alive; }

  int get_neighbours() const { return neighbours_; }
  void set_neighbours(int neighbours) { neighbours_ = neighbours; }

 private:
  bool alive_ = false;
  int neighbours_ = 0;
};

struct Rules {
  int fewest_to_survive = 2;
  int most_to_survive = 3;
  int needed_for_birth = 3;
};

using Cells = std::map<Position, Cell, ReadingOrder>;

class World {
 public:
  Cells& cells() { return cells_; }
  void replace_cells(Cells cells) { cells_ = std::move(cells); }

  const Rules& rules() const { return rules_; }

 private:
  Cells cells_;
  Rules rules_;
};
