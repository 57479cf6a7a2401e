#pragma once

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "neighbourhood.hpp"

// The live cells at one moment. The constructor is the only way in, so they are always sorted.
class Generation {
 public:
  explicit Generation(std::vector<Position> living) : living_{std::move(living)} {
    std::ranges::sort(living_);
    const auto repeats = std::ranges::unique(living_);
    living_.erase(repeats.begin(), repeats.end());
  }

  Generation next() const {
    std::vector<Position> living;
    for (const auto position : living_) {
      std::ranges::copy_if(Neighbourhood{position}, std::back_inserter(living),
                           [this](Position candidate) { return lives_next(candidate); });
    }
    return Generation{std::move(living)};
  }

  auto begin() const { return living_.begin(); }
  auto end() const { return living_.end(); }

 private:
  bool is_alive(Position position) const { return std::ranges::binary_search(living_, position); }

  bool lives_next(Position position) const {
    const auto neighbours = std::ranges::count_if(
        Neighbourhood{position}, [this](Position neighbour) { return is_alive(neighbour); });
    return is_alive(position) ? neighbours == 2 || neighbours == 3 : neighbours == 3;
  }

  std::vector<Position> living_;
};
