#pragma once

#include <cstddef>

class NeighbourCount {
 public:
  explicit NeighbourCount(std::ptrdiff_t count) : count_(count) {}

  bool allows_survival() const { return count_ == 2 || count_ == 3; }
  bool allows_birth() const { return count_ == 3; }

 private:
  std::ptrdiff_t count_;
};
