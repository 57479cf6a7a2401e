#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "life/rule.hpp"
#include "simulator/plane/board.hpp"
#include "simulator/plane/points.hpp"
#include "simulator/plane/quadtree.hpp"

namespace plane {

struct Pattern {
  std::variant<Runs, Quadtree> cells{};  // All on the board, if there is one.
  life::Rule rule = life::Rule::conway();
  std::optional<Board> board{};
  std::int64_t generation = 0;
  // What a file that gives no position draws in, dead margins and all. A board centres it.
  std::optional<Box> frame{};
  // Live cells that the file puts outside its own board. Like Golly, we leave them out.
  std::int64_t cells_left_out = 0;
  // Why the file may hold less than was meant, such as "it is only a header, with no cells".
  std::optional<std::string> warning{};
};

Runs runs_of(const Pattern& pattern);
life::Generation generation_of(const Pattern& pattern);

// On another board: where it is if it has a position that fits, and otherwise in the middle.
Pattern placed_on(Board board, Pattern pattern);

}  // namespace plane
