#pragma once

#include <stdexcept>

class Neighbours {
 public:
  // A constant cannot throw, so for a constant this check is made by the compiler.
  constexpr explicit Neighbours(int count) : count_{count} {
    if (count < 0 || count > 8) {
      throw std::out_of_range{"a cell has from 0 to 8 neighbours"};
    }
  }

  bool allow_survival() const { return count_ == 2 || count_ == 3; }
  bool give_birth() const { return count_ == 3; }

 private:
  int count_;
};

inline bool lives_next(bool is_alive, Neighbours neighbours) {
  return is_alive ? neighbours.allow_survival() : neighbours.give_birth();
}
