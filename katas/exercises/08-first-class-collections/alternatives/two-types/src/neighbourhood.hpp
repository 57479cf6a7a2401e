#pragma once

#include <array>
#include <compare>

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};

// The eight positions around one.
class Neighbourhood {
 public:
  explicit Neighbourhood(Position centre) {
    for (auto& position : positions_) {
      position = {centre.row + position.row, centre.column + position.column};
    }
  }

  auto begin() const { return positions_.begin(); }
  auto end() const { return positions_.end(); }

 private:
  std::array<Position, 8> positions_{
      {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
};
