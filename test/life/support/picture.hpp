#pragma once

#include <cstdint>
#include <ostream>
#include <string>

#include "life/cell.hpp"
#include "life/coordinate.hpp"
#include "life/generation.hpp"
#include "life/neighbour_count.hpp"
#include "life/rule.hpp"

namespace life {

// 'O' is alive and '.' is dead. White space separates rows; the top left is row 0, column 0.
Generation drawn(const std::string& picture);

Position position_at(std::int64_t row, std::int64_t column);

Generation moved(const Generation& generation, std::int64_t down, std::int64_t right);

// GoogleTest calls these to show a value in a failure.
void PrintTo(Cell cell, std::ostream* out);
void PrintTo(NeighbourCount count, std::ostream* out);
void PrintTo(Position position, std::ostream* out);
void PrintTo(const Rule& rule, std::ostream* out);
void PrintTo(const Generation& generation, std::ostream* out);

}  // namespace life
