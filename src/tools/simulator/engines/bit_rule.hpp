#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "life/rule.hpp"

namespace engines {

// A strip of the plane, 64 cells wide. Each word is a row, and bit 0 is its leftmost cell.
template <std::size_t Height>
struct Strip {
  // Whole vectors are read and written, so the last may overhang.
  alignas(64) std::array<std::uint64_t, Height + 8> rows{};
};

// A rule applied to whole rows at once, with the widest vectors that the processor has.
class BitRule {
 public:
  // By count of neighbours: all ones if the cell lives next, and otherwise all zeros.
  struct Table {
    std::array<std::uint64_t, 9> birth;
    std::array<std::uint64_t, 9> survival;
  };

  explicit BitRule(const life::Rule& rule);

  // A cell on the rim has unknown neighbours, so each generation loses the rim: a column on each
  // side turns to nonsense, and the rows, two fewer, move up by one.
  template <std::size_t Height>
  void advance(Strip<Height>& strip, int generations) const {
    advance(strip.rows.data(), Height, generations);
  }

 private:
  void advance(std::uint64_t* rows, std::size_t height, int generations) const;

  Table table_{};
  bool is_conway_;
};

}  // namespace engines
