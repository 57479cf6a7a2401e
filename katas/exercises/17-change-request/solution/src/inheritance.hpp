#pragma once

#include <algorithm>

#include "colour.hpp"
#include "neighbours.hpp"

// Three parents either have a majority, or leave out exactly one of the four colours.
inline Colour colour_born_to(const Neighbours& parents) {
  const auto is_majority = [&](Colour colour) { return parents.are_mostly(colour); };
  const auto is_missing = [&](Colour colour) { return parents.lack(colour); };
  if (std::ranges::any_of(all_colours, is_majority)) {
    return *std::ranges::find_if(all_colours, is_majority);
  }
  return *std::ranges::find_if(all_colours, is_missing);
}
