#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <vector>

// An enum with no names is a new kind of integer. It can be compared, but it has no arithmetic.
enum class Row : int {};
enum class Column : int {};

template <typename Line>
std::array<Line, 3> three_around(Line middle) {
  const int number = static_cast<int>(middle);
  return {Line{number - 1}, middle, Line{number + 1}};
}

struct Position {
  Row row;
  Column column;

  bool operator==(const Position&) const = default;
};

inline std::vector<Position> neighbours_of(Position centre) {
  std::vector<Position> found;
  for (const auto row : three_around(centre.row)) {
    for (const auto column : three_around(centre.column)) {
      found.push_back({row, column});
    }
  }
  std::erase(found, centre);
  return found;
}

template <>
struct std::hash<Position> {
  std::size_t operator()(Position position) const noexcept {
    return (std::hash<Row>{}(position.row) * 1'000'003) + std::hash<Column>{}(position.column);
  }
};
