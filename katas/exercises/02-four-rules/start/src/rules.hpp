#pragma once

#include <array>

enum class Cell { dead, alive };

// Three rows of three cells: patch[1][1] is the centre, and the rest are its neighbours.
using Patch = std::array<std::array<Cell, 3>, 3>;

// What the centre will be after one tick.
Cell next_state(const Patch& patch);
