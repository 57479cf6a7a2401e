#pragma once

#include <ranges>
#include <set>

#include "generation.hpp"
#include "neighbourhood.hpp"
#include "neighbours.hpp"
#include "position.hpp"

// Every position that touches a live cell. Nowhere else can be alive next.
class Surroundings {
 public:
  explicit Surroundings(const Generation& generation) {
    for (const auto position : generation) {
      const Neighbourhood neighbourhood{position};
      positions_.insert(neighbourhood.begin(), neighbourhood.end());
    }
  }

  auto begin() const { return positions_.begin(); }
  auto end() const { return positions_.end(); }

 private:
  std::set<Position> positions_;
};

inline bool lives_next(const Generation& now, Position position) {
  const Neighbours neighbours = now.living_in(Neighbourhood{position});
  return now.is_alive(position) ? neighbours.allow_survival() : neighbours.allow_birth();
}

inline Generation tick(const Generation& now) {
  const auto lives = [&](Position position) { return lives_next(now, position); };
  Generation next;
  for (const auto position : Surroundings{now} | std::views::filter(lives)) {
    next.add(position);
  }
  return next;
}
