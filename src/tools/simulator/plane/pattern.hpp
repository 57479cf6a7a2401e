#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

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
  // Why the pattern may hold less than its file meant.
  std::vector<std::string> warnings{};
};

Runs runs_of(const Pattern& pattern);
life::Generation generation_of(const Pattern& pattern);

// On another board: where it is if it has a position that fits, and otherwise in the middle.
Pattern placed_on(Board board, Pattern pattern);

}  // namespace plane
