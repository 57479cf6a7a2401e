#pragma once

#include <algorithm>
#include <compare>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};

inline std::vector<Position> neighbours_of(Position centre) {
  std::vector<Position> neighbours;
  for (const int down : {-1, 0, 1}) {
    for (const int right : {-1, 0, 1}) {
      neighbours.push_back({centre.row + down, centre.column + right});
    }
  }
  std::erase(neighbours, centre);
  return neighbours;
}

// `living` must not hold a position twice.
inline std::map<Position, int> count_neighbours(const std::vector<Position>& living) {
  std::map<Position, int> counts;
  for (const auto position : living) {
    for (const auto neighbour : neighbours_of(position)) {
      ++counts[neighbour];
    }
  }
  return counts;
}

// The result is sorted, because the map is.
inline std::vector<Position> positions_with(const std::map<Position, int>& counts,
                                            const std::vector<int>& wanted) {
  std::vector<Position> found;
  for (const auto& [position, count] : counts) {
    if (std::ranges::find(wanted, count) != wanted.end()) {
      found.push_back(position);
    }
  }
  return found;
}

// Both must be sorted.
inline std::vector<Position> in_both(const std::vector<Position>& first,
                                     const std::vector<Position>& second) {
  std::vector<Position> found;
  std::ranges::set_intersection(first, second, std::back_inserter(found));
  return found;
}

// Both must be sorted.
inline std::vector<Position> only_in_first(const std::vector<Position>& first,
                                           const std::vector<Position>& second) {
  std::vector<Position> found;
  std::ranges::set_difference(first, second, std::back_inserter(found));
  return found;
}

class Game {
 public:
  // `seed` must be sorted, with no position twice.
  explicit Game(std::vector<Position> seed) : living_{std::move(seed)} {}

  void tick() {
    counts_ = count_neighbours(living_);
    const auto born = only_in_first(positions_with(counts_, birth_), living_);
    const auto survivors = in_both(positions_with(counts_, survival_), living_);
    living_.clear();
    std::ranges::merge(survivors, born, std::back_inserter(living_));
  }

  const std::vector<Position>& living() const { return living_; }

 private:
  std::vector<Position> living_;
  std::map<Position, int> counts_;
  std::vector<int> birth_{3};
  std::vector<int> survival_{2, 3};
};
