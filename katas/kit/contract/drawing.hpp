#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>

#include "design.hpp"

namespace contract {

// The three side by side, in a window around the first cell that is wrong. There must be one.
inline std::string drawing_of(const design::Cells& seed, const design::Cells& expected,
                              const design::Cells& actual) {
  constexpr std::int64_t reach = 4;
  design::Cells wrong;
  std::ranges::set_symmetric_difference(expected, actual, std::inserter(wrong, wrong.end()));
  const auto centre = *wrong.begin();
  std::string text = "\n  row " + std::to_string(centre.row) + ", column " +
                     std::to_string(centre.column) +
                     (expected.contains(centre) ? " should be alive" : " should be dead") +
                     ", in the middle of these:\n    seed         expected     actual\n";
  for (auto row = centre.row - reach; row <= centre.row + reach; ++row) {
    for (const auto* cells : {&seed, &expected, &actual}) {
      text += "    ";
      for (auto column = centre.column - reach; column <= centre.column + reach; ++column) {
        text += cells->contains({row, column}) ? 'O' : '.';
      }
    }
    text += '\n';
  }
  return text;
}

}  // namespace contract
