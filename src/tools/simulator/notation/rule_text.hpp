#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "life/rule.hpp"
#include "simulator/plane/board.hpp"

namespace notation {

// All that a rule can say in a file, such as B36/S23:T200,100.
struct Universe {
  life::Rule rule = life::Rule::conway();
  std::optional<plane::Board> board{};
  bool has_history = false;  // LifeHistory and its kin, whose extra states are only marks.
};

// B3/S23, b3s23, S23/B3, 3/S23, 23/3 (survival first) and Life all name the same rule.
Universe read_universe(std::string_view text);
// The same, where a board has no place.
life::Rule read_rule(std::string_view text);
// In a file, where other text may follow the rule.
Universe read_universe_in_line(std::string_view text);
// What follows a '#': "r 23/3" and "r23/3" give a rule, and "remark" does not.
std::optional<Universe> read_rule_comment(std::string_view comment);

std::string write_rule(const life::Rule& rule,
                       const std::optional<plane::Board>& board = std::nullopt);

// "200x100".
plane::Board read_board_size(std::string_view text);

// Whether a numbered state is alive. Refuses one that means more than alive or dead.
bool is_alive(std::int64_t state, const Universe& universe);

}  // namespace notation
