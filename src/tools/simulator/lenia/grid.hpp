#pragma once

#include <concepts>
#include <cstddef>
#include <numeric>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace lenia {

// A square of numbers in reading order, whose opposite edges meet: a torus.
class Grid {
 public:
  Grid(int size, std::vector<float> values) : size_(size), values_(std::move(values)) {
    if (size < 1 || values_.size() != area(size)) {
      throw std::invalid_argument{"the values do not fill a square of that size"};
    }
  }

  static Grid of(int size, std::invocable<int, int> auto value_at) {
    std::vector<float> values;
    values.reserve(area(size));
    for (int row = 0; row < size; ++row) {
      for (int column = 0; column < size; ++column) {
        values.push_back(static_cast<float>(value_at(row, column)));
      }
    }
    return {size, std::move(values)};
  }

  // The formula is told how far down and right of the middle each place is.
  static Grid centred(int size, std::invocable<int, int> auto formula) {
    return of(size,
              [&](int row, int column) { return formula(row - (size / 2), column - (size / 2)); });
  }

  int size() const { return size_; }
  std::span<const float> values() const { return values_; }
  double sum() const { return std::accumulate(values_.begin(), values_.end(), 0.0); }

  float at(int row, int column) const {
    return values_[(wrapped(row) * static_cast<std::size_t>(size_)) + wrapped(column)];
  }

  bool operator==(const Grid&) const = default;

 private:
  static std::size_t area(int size) {
    return static_cast<std::size_t>(size) * static_cast<std::size_t>(size);
  }

  std::size_t wrapped(int index) const {
    const bool is_inside = index >= 0 && index < size_;
    return static_cast<std::size_t>(is_inside ? index : ((index % size_) + size_) % size_);
  }

  int size_;
  std::vector<float> values_;
};

}  // namespace lenia
