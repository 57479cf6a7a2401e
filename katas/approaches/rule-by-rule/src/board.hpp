#pragma once

#include "cell.hpp"
#include "grid.hpp"
#include "position.hpp"
#include "size.hpp"
#include "steps.hpp"
#include "units.hpp"

namespace rule_by_rule {

// Two grids. A step reads one, writes the other and swaps them.
class Board {
 public:
  explicit Board(Height height = Height{200}, Width width = Width{200})
      : current_(Size{height, width}), next_(current_) {}

  bool contains(Position position) const { return current_.contains(position); }
  bool is_alive(Position position) const { return current_.at(position) == Cell::alive; }
  void place(Position position, Cell cell) { current_.place(position, cell); }

  // Returns whether anything changed.
  bool step();

  // Returns the number of steps taken.
  Steps run(Steps limit);

 private:
  Grid current_;
  Grid next_;  // scratch space for step()
};

}  // namespace rule_by_rule
