#pragma once

#include "dojo/coach/mutation/parts.hpp"
#include "dojo/coach/mutation/trials.hpp"

// What a design does to many seeds, seen through its adapter.
namespace dojo {

struct Difference {
  std::string seed{};   // The smallest that shows it, in '.' and 'O', a line to a row.
  std::string topic{};  // Such as "over-population", if one rule of the game differs throughout.
};

// Its trials hold seeds and their fates.
Program seeds_program(const Parts& parts);

// False if the adapter is yet to be filled in, or if it crashes.
bool shows_a_game(const Trial& trial);

std::optional<Difference> difference_between(const Trial& one, const Trial& other);

// Only the cell in the middle of each small seed counts, so any kind of board may be Life.
std::optional<Difference> difference_from_life(const Trial& trial);

}  // namespace dojo
