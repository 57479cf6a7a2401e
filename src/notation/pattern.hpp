#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "life/rule.hpp"
#include "notation/board.hpp"
#include "notation/points.hpp"
#include "notation/quadtree.hpp"

namespace notation {

struct Pattern {
  std::variant<Runs, Quadtree> cells{};  // All on the board, if there is one.
  life::Rule rule = life::Rule::conway();
  std::optional<Board> board{};
  std::int64_t generation = 0;
};

Runs runs_of(const Pattern& pattern);
life::Generation generation_of(const Pattern& pattern);

// Tells the format by the content. An error reads "NAME:LINE: cause".
Pattern read_pattern(std::string_view text, std::string_view name);

}  // namespace notation
