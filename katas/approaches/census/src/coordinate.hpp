#pragma once

#include <compare>
#include <concepts>
#include <cstdint>

namespace census {

// A line of the plane. The axis only keeps rows and columns from being mixed up.
// Nothing checks for overflow: start within 2^61 of zero and no run can get near it.
template <typename Axis>
class Coordinate {
 public:
  constexpr explicit Coordinate(std::int64_t index) : index_(index) {}

  constexpr Coordinate previous() const { return Coordinate{index_ - 1}; }
  constexpr Coordinate next() const { return Coordinate{index_ + 1}; }

  // The one door for numbers. Files, screens and the census's hash go through it.
  constexpr auto reveal_to(std::invocable<std::int64_t> auto read) const { return read(index_); }

  auto operator<=>(const Coordinate&) const = default;

 private:
  std::int64_t index_;
};

using Row = Coordinate<struct Downward>;
using Column = Coordinate<struct Rightward>;

}  // namespace census
