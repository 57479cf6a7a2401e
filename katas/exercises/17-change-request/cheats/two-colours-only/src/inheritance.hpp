#pragma once

#include "neighbours.hpp"

inline Colour colour_born_to(const Neighbours& parents) {
  return parents.are_mostly(Colour::red) ? Colour::red : Colour::blue;
}
