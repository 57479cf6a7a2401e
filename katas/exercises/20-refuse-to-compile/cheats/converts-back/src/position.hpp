#pragma once

#include <compare>

// `Axis` is never used. It is there to make each direction a different type.
template <typename Axis>
class Distance {
 public:
  explicit Distance(int cells) : cells_{cells} {}

  bool operator==(const Distance&) const = default;

 private:
  template <typename>
  friend class Place;

  int cells_;
};

template <typename Axis>
class Place {
 public:
  explicit Place(int index) : index_{index} {}

  operator int() const { return index_; }
  Place operator+(Distance<Axis> distance) const { return Place{index_ + distance.cells_}; }
  Distance<Axis> operator-(Place other) const { return Distance<Axis>{index_ - other.index_}; }
  auto operator<=>(const Place&) const = default;

 private:
  int index_;
};

struct Down;
struct Across;

using Row = Place<Down>;
using Column = Place<Across>;
using Rows = Distance<Down>;
using Columns = Distance<Across>;

struct Position {
  Row row;
  Column column;

  bool operator==(const Position&) const = default;
};
