#pragma once

#include "game.hpp"

// The generation that comes the given number of ticks after the seed.
Cells play(int ticks, Cells seed);
