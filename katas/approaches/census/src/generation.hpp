#pragma once

#include <concepts>
#include <initializer_list>
#include <ranges>
#include <set>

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
  Generation(std::initializer_list<Position> living) : living_(living) {}

  template <typename Range>
    requires Positions<const Range>
  explicit Generation(const Range& living)
      : living_(std::ranges::begin(living), std::ranges::end(living)) {}

  // A filtered view cannot be read while it is const, but it is cheap to copy.
  template <Positions View>
    requires(!Positions<const View>)
  explicit Generation(View living) : living_(living.begin(), living.end()) {}

  Cell at(Position position) const {
    return living_.contains(position) ? Cell::alive() : Cell::dead();
  }

  auto begin() const { return living_.begin(); }
  auto end() const { return living_.end(); }

  bool operator==(const Generation&) const = default;

 private:
  std::set<Position> living_;
};

}  // namespace census
