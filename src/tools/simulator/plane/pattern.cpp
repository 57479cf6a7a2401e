#include "simulator/plane/pattern.hpp"

#include <utility>

#include "simulator/plane/boxes.hpp"
#include "support/error.hpp"

namespace plane {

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
  const auto way_to_middle = [](Box from) {
    return Board{from.width, from.height}.corner() - from.corner;
  };
  for (const auto way : {way_to_middle(pattern.frame.value_or(Box{})), way_to_middle(box)}) {
    const Box there{box.corner + way, box.width, box.height};
    if (runs.empty() || overlap(there, box_of(board)) == there) {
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
