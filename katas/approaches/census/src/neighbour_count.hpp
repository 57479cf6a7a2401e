#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <stdexcept>

namespace census {

// How many of a cell's eight neighbours are alive.
class NeighbourCount {
 public:
  constexpr explicit NeighbourCount(std::int64_t count) : count_(count) {
    if (count < 0 || count > 8) {
      throw std::out_of_range{"a cell has from 0 to 8 live neighbours"};
    }
  }

  constexpr NeighbourCount plus_one() const { return NeighbourCount{count_ + 1}; }

  constexpr auto reveal_to(std::invocable<std::int64_t> auto read) const { return read(count_); }

  auto operator<=>(const NeighbourCount&) const = default;

 private:
  std::int64_t count_;
};

constexpr NeighbourCount operator""_neighbours(unsigned long long count) {
  return NeighbourCount{static_cast<std::int64_t>(count)};
}

}  // namespace census
