#pragma once

#include <compare>

#include "position.hpp"

std::strong_ordering operator<=>(Row row, Column column);
bool operator==(Row row, Column column);

// A deleted operator may keep this loophole shut. Then no test is blamed for missing it.
static_assert(requires(Row row, Column column) { row < column&& row == column; });
