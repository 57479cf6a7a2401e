#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

struct Position {
  int row;
  int column;

  bool operator==(const Position&) const = default;
};

// Consecutive rows, or consecutive columns. Both ends are included, and by default there are none.
struct Span {
  int first = 0;
  int last = -1;

  int length() const { return last - first + 1; }
  bool contains(int line) const { return first <= line && line <= last; }
  Span widened() const { return {first - 1, last + 1}; }

  Span including(int line) const {
    return length() == 0 ? Span{line, line} : Span{std::min(first, line), std::max(last, line)};
  }
};

class Rectangle {
 public:
  Rectangle() = default;

  static Rectangle around(Position centre) { return Rectangle{}.including(centre).widened(); }

  Rectangle widened() const { return {rows_.widened(), columns_.widened()}; }

  Rectangle including(Position position) const {
    return {rows_.including(position.row), columns_.including(position.column)};
  }

  bool contains(Position position) const {
    return rows_.contains(position.row) && columns_.contains(position.column);
  }

  std::vector<Position> positions() const {
    std::vector<Position> found;
    for (int row = rows_.first; row <= rows_.last; ++row) {
      for (int column = columns_.first; column <= columns_.last; ++column) {
        found.push_back({row, column});
      }
    }
    return found;
  }

  // Where a position comes among positions().
  std::size_t index_of(Position position) const {
    const int rows_above = position.row - rows_.first;
    const int index = (rows_above * columns_.length()) + (position.column - columns_.first);
    return static_cast<std::size_t>(index);
  }

 private:
  Rectangle(Span rows, Span columns) : rows_{rows}, columns_{columns} {}

  Span rows_;
  Span columns_;
};
