#pragma once

#include "colour.hpp"

struct Cell {
  Colour colour;
};
