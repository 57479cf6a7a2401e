#pragma once

#include <cstddef>

namespace rule_by_rule {

// An enumeration with no enumerators is a number that can only be compared with its own kind.
// The operators below grant the rest of what makes sense.
enum class Row : int {};
enum class Column : int {};
enum class Height : int {};
enum class Width : int {};
enum class Offset : std::size_t {};  // how many cells come before one, row by row
enum class Area : std::size_t {};

inline Row operator+(Row row, Row shift) {
  return Row{static_cast<int>(row) + static_cast<int>(shift)};
}

inline Column operator+(Column column, Column shift) {
  return Column{static_cast<int>(column) + static_cast<int>(shift)};
}

inline bool operator<(Row row, Height height) {
  return row < static_cast<Row>(height);
}

inline bool operator<(Column column, Width width) {
  return column < static_cast<Column>(width);
}

inline Area operator*(Height height, Width width) {
  return Area{static_cast<std::size_t>(height) * static_cast<std::size_t>(width)};
}

inline Offset operator*(Row row, Width width) {
  return Offset{static_cast<std::size_t>(row) * static_cast<std::size_t>(width)};
}

inline Offset operator+(Offset offset, Column column) {
  return Offset{static_cast<std::size_t>(offset) + static_cast<std::size_t>(column)};
}

inline Row operator/(Offset offset, Width width) {
  return static_cast<Row>(static_cast<std::size_t>(offset) / static_cast<std::size_t>(width));
}

inline Column operator%(Offset offset, Width width) {
  return static_cast<Column>(static_cast<std::size_t>(offset) % static_cast<std::size_t>(width));
}

}  // namespace rule_by_rule
