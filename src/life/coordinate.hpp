#pragma once

#include <compare>
#include <cstdint>

namespace life {

// How far apart two rows are: negative when it leads up.
enum class Distance : std::int64_t {};

class Row {
 public:
  explicit Row(std::int64_t index) : index_(index) {}

  Distance operator-(Row other) const { return Distance{index_ - other.index_}; }

  auto operator<=>(const Row&) const = default;

 private:
  std::int64_t index_;
};

}  // namespace life
