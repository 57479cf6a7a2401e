#include "board.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace rule_by_rule {
namespace {

// Added to any position, these give its neighbours.
constexpr std::array around_origin{Position{Row{-1}, Column{-1}}, Position{Row{-1}, Column{0}},
                                   Position{Row{-1}, Column{1}},  Position{Row{0}, Column{-1}},
                                   Position{Row{0}, Column{1}},   Position{Row{1}, Column{-1}},
                                   Position{Row{1}, Column{0}},   Position{Row{1}, Column{1}}};

int count_neighbours(const Grid& grid, Position centre) {
  const auto is_live = [&](Position shift) { return grid.at(centre + shift) == Cell::alive; };
  return static_cast<int>(std::ranges::count_if(around_origin, is_live));
}

Cell fate(Cell cell, int neighbours) {
  if (cell == Cell::alive) {
    return neighbours == 2 || neighbours == 3 ? Cell::alive : Cell::dead;
  }
  return neighbours == 3 ? Cell::alive : Cell::dead;
}

}  // namespace

bool Board::step() {
  for (const auto position : current_.positions()) {
    next_.place(position, fate(current_.at(position), count_neighbours(current_, position)));
  }
  std::swap(current_, next_);
  return current_ != next_;
}

Steps Board::run(Steps limit) {
  Steps steps{0};
  bool changing = true;
  while (changing && steps < limit) {
    changing = step();
    steps = steps.plus_one();
  }
  return steps;
}

}  // namespace rule_by_rule
