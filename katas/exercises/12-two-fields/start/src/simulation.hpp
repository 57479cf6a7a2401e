#pragma once

#include <cstddef>
#include <vector>

struct Cell {
  int row;
  int column;
  bool alive;
  int neighbours;
};

struct Change {
  int row;
  int column;
  bool alive;
};

class Simulation {
 public:
  Simulation(int height, int width) : height_{height}, width_{width} {
    for (int row = 0; row < height; ++row) {
      for (int column = 0; column < width; ++column) {
        cells_.push_back({row, column, false, 0});
      }
    }
  }

  void apply(Change change) { cell_at(change.row, change.column).alive = change.alive; }

  void tick() {
    count_neighbours();
    plan_changes();
    for (const auto change : changes_) {
      apply(change);
    }
  }

  const std::vector<Cell>& cells() const { return cells_; }

 private:
  void count_neighbours() {
    for (auto& cell : cells_) {
      cell.neighbours = cell.alive ? -1 : 0;
      for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
        for (int column = cell.column - 1; column <= cell.column + 1; ++column) {
          if (is_on_board(row, column) && cell_at(row, column).alive) {
            ++cell.neighbours;
          }
        }
      }
    }
  }

  // Call count_neighbours first.
  void plan_changes() {
    changes_.clear();
    for (const auto& cell : cells_) {
      const bool dies = cell.alive && (cell.neighbours < fewest_to_survive_ ||
                                       cell.neighbours > most_to_survive_);
      const bool is_born = !cell.alive && cell.neighbours == needed_for_birth_;
      if (dies || is_born) {
        changes_.push_back({cell.row, cell.column, is_born});
      }
    }
  }

  bool is_on_board(int row, int column) const {
    return row >= 0 && row < height_ && column >= 0 && column < width_;
  }

  Cell& cell_at(int row, int column) {
    const int index = (row * width_) + column;
    return cells_[static_cast<std::size_t>(index)];
  }

  int height_;
  int width_;
  std::vector<Cell> cells_;
  std::vector<Change> changes_;
  int fewest_to_survive_ = 2;
  int most_to_survive_ = 3;
  int needed_for_birth_ = 3;
};
