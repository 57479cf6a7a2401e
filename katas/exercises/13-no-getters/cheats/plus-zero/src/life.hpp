#pragma once

#include <map>
#include <set>

#include "model.hpp"

class World {
 public:
  void bring_to_life(Position position) { living_.insert(position); }

  void tick() {
    const auto cells = census();
    living_.clear();
    for (const auto& [position, cell] : cells) {
      if (cell.lives_next()) {
        bring_to_life(position);
      }
    }
  }

  void draw_with(const Pen& pen) const {
    for (const auto position : living_) {
      pen(position.row(), position.column());
    }
  }

 private:
  std::map<Position, Cell> census() const {
    std::map<Position, Cell> cells;
    for (const auto position : living_) {
      cells.emplace(position, Cell::alive());
    }
    for (const auto position : living_) {
      for (const auto neighbour : position.neighbours()) {
        cells[neighbour].notice_live_neighbour();
      }
    }
    return cells;
  }

  std::set<Position> living_;
};
