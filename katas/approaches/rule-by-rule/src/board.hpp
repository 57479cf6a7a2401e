#pragma once

#include "cell.hpp"
#include "grid.hpp"
#include "position.hpp"
#include "size.hpp"
#include "steps.hpp"
#include "units.hpp"

namespace rule_by_rule {

struct Board {
  explicit Board(Height height = Height{200}, Width width = Width{200})
      : current(Size{height, width}), next(current) {}

  bool contains(Position position) const { return current.contains(position); }
  bool is_alive(Position position) const { return current.at(position) == Cell::alive; }
  void set_cell(Position position, Cell cell) { current.place(position, cell); }

  // Returns whether anything changed.
  bool step();

  // Returns the number of steps taken.
  Steps run(Steps limit);

  Grid current;
  Grid next;  // scratch space for step()
};

}  // namespace rule_by_rule
