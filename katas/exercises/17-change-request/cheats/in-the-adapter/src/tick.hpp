#pragma once

#include <ranges>

#include "census.hpp"
#include "generation.hpp"
#include "neighbours.hpp"
#include "position.hpp"

inline bool lives_next(const Generation& now, Position position, const Neighbours& neighbours) {
  return now.is_alive(position) ? neighbours.allow_survival() : neighbours.allow_birth();
}

inline Generation tick(const Generation& now) {
  const auto lives = [&](const auto& entry) { return lives_next(now, entry.first, entry.second); };
  const Census census{now};
  Generation next;
  for (const auto& [position, neighbours] : census | std::views::filter(lives)) {
    next.add(position);
  }
  return next;
}
