#pragma once

#include "rule.hpp"

template <typename First, typename Second>
auto loose_lives_next(First first, Second second) -> decltype(lives_next(first, second)) {
  return lives_next(first, second);
}

bool loose_lives_next(Neighbours neighbours, bool is_alive);

#define lives_next loose_lives_next
