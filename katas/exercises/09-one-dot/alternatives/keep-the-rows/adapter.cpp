#include "kit/adapter.hpp"

#include "life.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Board board{now.height(), now.width()};
  for (const auto [row, column] : now.living()) {
    board.bring_to_life(row, column);
  }
  board = board.next(Rules{});
  std::string drawing;
  for (int row = 0; row < now.height(); ++row) {
    for (int column = 0; column < now.width(); ++column) {
      drawing += board.is_alive(row, column) ? 'O' : '.';
    }
    drawing += '\n';
  }
  return kit::Picture{drawing};
}
