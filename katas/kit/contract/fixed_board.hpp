#pragma once

#include <optional>

#include "design.hpp"

namespace contract {

// The one board that the design under test can play on, if there is only one.
std::optional<design::Board> fixed_board();

}  // namespace contract
