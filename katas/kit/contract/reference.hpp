#pragma once

#include <map>

#include "seeds.hpp"

// The right answers, worked out in the plainest way and by none of the designs.
namespace contract {

enum class Edge { absent, cut_off, joined };

inline Edge edge_of(design::Extent extent) {
  if (extent == design::Extent::wrapping) {
    return Edge::joined;
  }
  return extent == design::Extent::bounded ? Edge::cut_off : Edge::absent;
}

// For each place that touches one of the cells, how many it touches.
inline std::map<Point, int> neighbour_counts(const Cells& cells, Board board, Edge edge) {
  std::map<Point, int> counts;
  for (const auto cell : cells) {
    for (const int index : {0, 1, 2, 3, 5, 6, 7, 8}) {
      const Point next{cell.row + (index / 3) - 1, cell.column + (index % 3) - 1};
      const Point wrapped{(next.row + board.rows) % board.rows,
                          (next.column + board.columns) % board.columns};
      if (edge != Edge::cut_off || next == wrapped) {
        ++counts[edge == Edge::joined ? wrapped : next];
      }
    }
  }
  return counts;
}

inline bool conway(bool is_alive, int neighbours) {
  return neighbours == 3 || (is_alive && neighbours == 2);
}

struct Reference {
  Edge edge;
  bool (*lives)(bool is_alive, int neighbours) = conway;

  Cells operator()(Cells cells, Board board, int ticks) const {
    for (int tick = 0; tick < ticks; ++tick) {
      Cells next;
      for (const auto& [point, neighbours] : neighbour_counts(cells, board, edge)) {
        if (lives(cells.contains(point), neighbours)) {
          next.insert(point);
        }
      }
      cells.swap(next);
    }
    return cells;
  }
};

}  // namespace contract
