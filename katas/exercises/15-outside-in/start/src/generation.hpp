#pragma once

#include <array>
#include <compare>
#include <map>
#include <set>
#include <utility>

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};

// The live cells of an endless plane. It is a value, so tests use real ones.
class Generation {
 public:
  explicit Generation(std::set<Position> living = {}) : living_(std::move(living)) {}

  Generation next() const {
    std::set<Position> living;
    for (const auto& [position, count] : neighbour_counts()) {
      if (living_.contains(position) ? count == 2 || count == 3 : count == 3) {
        living.insert(position);
      }
    }
    return Generation{std::move(living)};
  }

  bool is_empty() const { return living_.empty(); }

  auto begin() const { return living_.begin(); }
  auto end() const { return living_.end(); }

  bool operator==(const Generation&) const = default;

 private:
  std::map<Position, int> neighbour_counts() const {
    constexpr std::array<Position, 8> steps{
        {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
    std::map<Position, int> counts;
    for (const auto [row, column] : living_) {
      for (const auto [down, right] : steps) {
        ++counts[{row + down, column + right}];
      }
    }
    return counts;
  }

  std::set<Position> living_;
};
