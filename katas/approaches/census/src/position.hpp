#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "coordinate.hpp"

namespace census {

// A place on the plane. Positions sort in reading order: by row, then by column.
class Position {
 public:
  constexpr Position(Row row, Column column) : row_(row), column_(column) {}

  constexpr Position above() const { return {row_.previous(), column_}; }
  constexpr Position below() const { return {row_.next(), column_}; }
  constexpr Position left() const { return {row_, column_.previous()}; }
  constexpr Position right() const { return {row_, column_.next()}; }

  constexpr auto reveal_to(std::invocable<std::int64_t, std::int64_t> auto read) const {
    return row_.reveal_to([&](std::int64_t row) {
      return column_.reveal_to([&](std::int64_t column) { return read(row, column); });
    });
  }

  auto operator<=>(const Position&) const = default;

 private:
  Row row_;
  Column column_;
};

}  // namespace census

template <>
struct std::hash<census::Position> {
  std::size_t operator()(census::Position position) const noexcept {
    constexpr std::size_t large_prime = 1'000'003;
    return position.reveal_to([](std::int64_t row, std::int64_t column) {
      return (static_cast<std::size_t>(row) * large_prime) + static_cast<std::size_t>(column);
    });
  }
};
