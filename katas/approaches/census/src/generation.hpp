#pragma once

#include <algorithm>
#include <concepts>
#include <initializer_list>
#include <iterator>
#include <ranges>
#include <vector>

#include "cell.hpp"
#include "position.hpp"

namespace census {

template <typename Range>
concept Positions = std::ranges::common_range<Range> &&
                    std::convertible_to<std::ranges::range_reference_t<Range>, Position>;

// The whole plane at one moment, as the positions of its live cells in reading order.
class Generation {
 public:
  Generation() = default;
  Generation(std::initializer_list<Position> living) : living_(in_reading_order(living)) {}

  template <typename Range>
    requires Positions<const Range>
  explicit Generation(const Range& living) : living_(in_reading_order(living)) {}

  // A filtered view cannot be read while it is const, but it is cheap to copy.
  template <Positions View>
    requires(!Positions<const View>)
  explicit Generation(View living) : living_(in_reading_order(living)) {}

  Cell at(Position position) const {
    return std::ranges::binary_search(living_, position) ? Cell::alive() : Cell::dead();
  }

  auto begin() const { return living_.begin(); }
  auto end() const { return living_.end(); }

  bool operator==(const Generation&) const = default;

 private:
  static std::vector<Position> in_reading_order(Positions auto& living) {
    std::vector<Position> positions;
    std::ranges::copy(living, std::back_inserter(positions));
    std::ranges::sort(positions);
    const auto repeats = std::ranges::unique(positions);
    positions.erase(repeats.begin(), repeats.end());
    return positions;
  }

  std::vector<Position> living_;
};

}  // namespace census
