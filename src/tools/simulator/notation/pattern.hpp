#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "life/rule.hpp"
#include "simulator/notation/board.hpp"
#include "simulator/notation/points.hpp"
#include "simulator/notation/quadtree.hpp"

namespace notation {

struct Pattern {
  std::variant<Runs, Quadtree> cells{};  // All on the board, if there is one.
  life::Rule rule = life::Rule::conway();
  std::optional<Board> board{};
  std::int64_t generation = 0;
  // What a file that gives no position draws in, dead margins and all. A board centres it.
  std::optional<Box> frame{};
  // Live cells that the file puts outside its own board. Like Golly, we leave them out.
  std::int64_t cells_left_out = 0;
};

Runs runs_of(const Pattern& pattern);
life::Generation generation_of(const Pattern& pattern);

// On another board: where it is if it has a position that fits, and otherwise in the middle.
Pattern placed_on(Board board, Pattern pattern);

// Tells the format by the content. An error reads "NAME:LINE: cause".
Pattern read_pattern(std::string_view text, std::string_view name);

}  // namespace notation
