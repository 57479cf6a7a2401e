#include "simulator/plane/pattern.hpp"

#include <utility>

#include "support/error.hpp"

namespace plane {
namespace {

bool fits(Box box, Board board) {
  const auto fits_side = [](std::int64_t from, std::int64_t length, std::int64_t side) {
    return side == 0 || (from >= -(side / 2) && from + length <= side - (side / 2));
  };
  return fits_side(box.corner.x, box.width, board.width) &&
         fits_side(box.corner.y, box.height, board.height);
}

Point way_to_middle(Box box) {
  return Board{box.width, box.height}.corner() - box.corner;
}

}  // namespace

Runs runs_of(const Pattern& pattern) {
  const auto* const tree = std::get_if<Quadtree>(&pattern.cells);
  return tree != nullptr ? expanded(*tree) : std::get<Runs>(pattern.cells);
}

life::Generation generation_of(const Pattern& pattern) {
  return generation_of(runs_of(pattern));
}

Pattern placed_on(Board board, Pattern pattern) {
  auto runs = runs_of(pattern);
  const auto box = box_around(runs);
  for (const auto way : {way_to_middle(pattern.frame.value_or(Box{})), way_to_middle(box)}) {
    if (runs.empty() || fits({box.corner + way, box.width, box.height}, board)) {
      pattern.cells = moved(std::move(runs), way);
      pattern.board = board;
      pattern.frame.reset();
      return pattern;
    }
  }
  throw support::Error{"the pattern is {}x{} and does not fit on a {}x{} board; use a larger one",
                       box.width, box.height, board.width, board.height};
}

}  // namespace plane
