#pragma once

#include <cstddef>

// The live cells around one position.
class Neighbours {
 public:
  explicit Neighbours(std::ptrdiff_t count) : count_(count) {}

  bool allow_survival() const { return count_ == 2 || count_ == 3; }
  bool allow_birth() const { return count_ == 3; }

 private:
  std::ptrdiff_t count_;
};
