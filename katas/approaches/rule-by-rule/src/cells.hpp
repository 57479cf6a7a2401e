#pragma once

#include <cstddef>
#include <ranges>
#include <vector>

#include "cell.hpp"
#include "units.hpp"

namespace rule_by_rule {

// A fixed number of cells in one line, all dead at first.
class Cells {
 public:
  explicit Cells(Area area) : cells_(static_cast<std::size_t>(area), Cell::dead) {}

  Cell operator[](Offset offset) const { return cells_[static_cast<std::size_t>(offset)]; }
  Cell& operator[](Offset offset) { return cells_[static_cast<std::size_t>(offset)]; }

  auto offsets() const {
    const auto to_offset = [](std::size_t index) { return Offset{index}; };
    return std::views::iota(std::size_t{0}, cells_.size()) | std::views::transform(to_offset);
  }

  bool operator==(const Cells&) const = default;

 private:
  std::vector<Cell> cells_;
};

}  // namespace rule_by_rule
