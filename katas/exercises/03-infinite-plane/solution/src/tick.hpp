#pragma once

#include "generation.hpp"
#include "rule.hpp"

inline Generation tick(const Generation& now, const Rule& rule) {
  Generation next;
  for (const auto position : now.candidates()) {
    const int live_neighbours = now.living_in(Neighbourhood{position});
    if (rule.next(now.at(position), live_neighbours).is_alive()) {
      next = next.with(position);
    }
  }
  return next;
}
