#pragma once

#include <cstddef>
#include <vector>

// Both ends are included.
struct Range {
  int first;
  int last;

  bool contains(int number) const { return first <= number && number <= last; }
};

struct Rules {
  Range birth{3, 3};
  Range survival{2, 3};

  bool lives_next(bool alive, int neighbours) const {
    return alive ? survival.contains(neighbours) : birth.contains(neighbours);
  }
};

class Row {
 public:
  explicit Row(int width) : cells_(static_cast<std::size_t>(width)) {}

  void bring_to_life(int column) { cells_.at(static_cast<std::size_t>(column)) = true; }

  bool is_alive(int column) const {
    return column >= 0 && column < width() && cells_[static_cast<std::size_t>(column)];
  }

  Row next(const Row& above, const Row& below, const Rules& rules) const {
    Row row{width()};
    for (int column = 0; column < width(); ++column) {
      const int neighbours =
          above.live_near(column) + live_beside(column) + below.live_near(column);
      if (rules.lives_next(is_alive(column), neighbours)) {
        row.bring_to_life(column);
      }
    }
    return row;
  }

 private:
  int width() const { return static_cast<int>(cells_.size()); }
  int live_at(int column) const { return is_alive(column) ? 1 : 0; }
  int live_beside(int column) const { return live_at(column - 1) + live_at(column + 1); }
  int live_near(int column) const { return live_beside(column) + live_at(column); }

  std::vector<bool> cells_;
};
