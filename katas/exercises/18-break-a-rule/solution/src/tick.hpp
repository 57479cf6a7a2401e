#pragma once

#include <ranges>

#include "census.hpp"
#include "generation.hpp"

inline Generation tick(const Generation& now) {
  const auto lives_next = [&](const auto& entry) {
    const auto& [position, count] = entry;
    return now.is_alive(position) ? count == 2 || count == 3 : count == 3;
  };
  const Census census{now};
  return Generation{census | std::views::filter(lives_next) | std::views::keys};
}
