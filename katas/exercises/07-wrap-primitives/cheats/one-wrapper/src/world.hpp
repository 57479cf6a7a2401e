#pragma once

#include <compare>
#include <set>
#include <utility>

struct Int {
  int value;

  auto operator<=>(const Int&) const = default;
};

inline Int next_state(Int state, Int neighbours) {
  return {neighbours.value == 3 || (state.value == 1 && neighbours.value == 2) ? 1 : 0};
}

class World {
 public:
  void add(Int row, Int column) { living_.insert({row, column}); }

  Int state_at(Int row, Int column) const { return {living_.contains({row, column}) ? 1 : 0}; }

  Int live_neighbours(Int row, Int column) const {
    int total = -state_at(row, column).value;
    for (int down = -1; down <= 1; ++down) {
      for (int right = -1; right <= 1; ++right) {
        total += state_at({row.value + down}, {column.value + right}).value;
      }
    }
    return {total};
  }

  const std::set<std::pair<Int, Int>>& living() const { return living_; }

 private:
  std::set<std::pair<Int, Int>> living_;
};

inline World tick(const World& world) {
  World next;
  for (const auto& [middle_row, middle_column] : world.living()) {
    for (Int row{middle_row.value - 1}; row.value <= middle_row.value + 1; ++row.value) {
      for (Int column{middle_column.value - 1}; column.value <= middle_column.value + 1;
           ++column.value) {
        if (next_state(world.state_at(row, column), world.live_neighbours(row, column)).value ==
            1) {
          next.add(row, column);
        }
      }
    }
  }
  return next;
}
