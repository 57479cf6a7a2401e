#pragma once

#include <initializer_list>
#include <set>

enum class Cell { dead, alive };
enum class Neighbours { none, one, two, three, four, five, six, seven, eight };

class Counts {
 public:
  Counts(std::initializer_list<Neighbours> counts) : counts_{counts} {}

  bool contains(Neighbours count) const { return counts_.contains(count); }

 private:
  std::set<Neighbours> counts_;
};

class Rule {
 public:
  Rule(const Counts& birth, const Counts& survival) : birth_{birth}, survival_{survival} {}

  static Rule conway() { return {{Neighbours::three}, {Neighbours::two, Neighbours::three}}; }

  Cell next(Cell cell, Neighbours count) const {
    const auto& counts = cell == Cell::alive ? survival_ : birth_;
    return counts.contains(count) ? Cell::alive : Cell::dead;
  }

 private:
  Counts birth_;
  Counts survival_;
};
