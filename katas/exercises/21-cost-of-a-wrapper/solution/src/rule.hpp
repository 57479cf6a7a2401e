#pragma once

#include <initializer_list>

enum class Cell { dead, alive };
enum class Neighbours { none, one, two, three, four, five, six, seven, eight };

// There are only nine counts, so one bit for each holds any set of them.
class Counts {
 public:
  constexpr Counts(std::initializer_list<Neighbours> counts) {
    for (const auto count : counts) {
      bits_ |= bit_for(count);
    }
  }

  constexpr bool contains(Neighbours count) const { return (bits_ & bit_for(count)) != 0; }

 private:
  static constexpr unsigned bit_for(Neighbours count) { return 1U << static_cast<unsigned>(count); }

  unsigned bits_ = 0;
};

class Rule {
 public:
  constexpr Rule(Counts birth, Counts survival) : birth_{birth}, survival_{survival} {}

  static constexpr Rule conway() {
    return {{Neighbours::three}, {Neighbours::two, Neighbours::three}};
  }

  constexpr Cell next(Cell cell, Neighbours count) const {
    const auto& counts = cell == Cell::alive ? survival_ : birth_;
    return counts.contains(count) ? Cell::alive : Cell::dead;
  }

 private:
  Counts birth_;
  Counts survival_;
};
