#pragma once

#include <cstdint>
#include <unordered_set>

// A row and a column packed into one number, which the standard library knows how to hash.
auto key_of(auto row, auto column) {
  return (std::uint64_t{static_cast<std::uint32_t>(row)} << 32) |
         static_cast<std::uint32_t>(column);
}

auto row_of(auto key) {
  return static_cast<int>(key >> 32);
}

auto column_of(auto key) {
  return static_cast<int>(key & 0xFFFF'FFFF);
}

// A state is 1 for alive and 0 for dead, so that states can be added up.
auto next_state(auto state, auto neighbours) {
  if (state == 1) {
    return neighbours == 2 || neighbours == 3 ? 1 : 0;
  }
  return neighbours == 3 ? 1 : 0;
}

class World {
 public:
  void add(auto row, auto column) { keys_.insert(key_of(row, column)); }

  auto state_at(auto row, auto column) const { return keys_.contains(key_of(row, column)) ? 1 : 0; }

  auto live_neighbours(auto row, auto column) const {
    int total = -state_at(row, column);
    for (int down = -1; down <= 1; ++down) {
      for (int right = -1; right <= 1; ++right) {
        total += state_at(row + down, column + right);
      }
    }
    return total;
  }

  const std::unordered_set<std::uint64_t>& keys() const { return keys_; }

 private:
  std::unordered_set<std::uint64_t> keys_;
};

inline World tick(const World& world) {
  World next;
  for (const auto key : world.keys()) {
    for (int row = row_of(key) - 1; row <= row_of(key) + 1; ++row) {
      for (int column = column_of(key) - 1; column <= column_of(key) + 1; ++column) {
        if (next_state(world.state_at(row, column), world.live_neighbours(row, column)) == 1) {
          next.add(row, column);
        }
      }
    }
  }
  return next;
}
