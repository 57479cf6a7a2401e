#pragma once

namespace rule_by_rule {

// An enumeration with no enumerators is a number that can only be compared with its own kind.
// The operators below grant the rest of what makes sense.
enum class Row : int {};
enum class Column : int {};

inline Row operator+(Row row, Row shift) {
  return Row{static_cast<int>(row) + static_cast<int>(shift)};
}

inline Column operator+(Column column, Column shift) {
  return Column{static_cast<int>(column) + static_cast<int>(shift)};
}

}  // namespace rule_by_rule
