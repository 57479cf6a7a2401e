#include "simulator/plane/board.hpp"

#include <ranges>
#include <vector>

#include "simulator/plane/axis.hpp"

namespace plane {
namespace {

// A place, and where it shows again just beyond the opposite border.
std::vector<std::int64_t> images_of(std::int64_t place, Axis axis) {
  std::vector images{place};
  if (axis.wraps && place == axis.first) {
    images.push_back(axis.end());
  }
  if (axis.wraps && place == axis.end() - 1) {
    images.push_back(axis.first - 1);
  }
  return images;
}

}  // namespace

life::Generation with_images(const life::Generation& cells, Board board) {
  std::vector<life::Position> living;
  for (const auto point : cells | std::views::transform(point_of)) {
    for (const auto y : images_of(point.y, Axis::down(board))) {
      for (const auto x : images_of(point.x, Axis::across(board))) {
        living.push_back(position_of({.y = y, .x = x}));
      }
    }
  }
  return life::Generation{living};
}

bool holds(Board board, life::Position position) {
  const auto [y, x] = point_of(position);
  return Axis::down(board).holds(y) && Axis::across(board).holds(x);
}

life::Generation cropped(const life::Generation& cells, Board board) {
  const auto is_on_board = [&](life::Position position) { return holds(board, position); };
  return life::Generation{cells | std::views::filter(is_on_board)};
}

}  // namespace plane
