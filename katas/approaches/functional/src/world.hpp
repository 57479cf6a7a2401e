#pragma once

#include <array>
#include <utility>

namespace functional {

using Cell = std::pair<int, int>;  // row, column

std::array<Cell, 8> neighbours(Cell cell);
bool lives_next(bool alive, int count);

}  // namespace functional
