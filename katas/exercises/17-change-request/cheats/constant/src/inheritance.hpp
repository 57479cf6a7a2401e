#pragma once

#include "neighbours.hpp"

inline Colour colour_born_to(const Neighbours& /*parents*/) {
  return Colour::red;
}
