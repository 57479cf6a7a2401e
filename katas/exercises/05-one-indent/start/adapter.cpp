#include "kit/adapter.hpp"

#include "tick.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  const std::string empty_row(static_cast<std::size_t>(now.width()), '.');
  Board board(static_cast<std::size_t>(now.height()), empty_row);
  for (const auto [row, column] : now.living()) {
    board[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] = 'O';
  }
  std::string drawing;
  for (const auto& row : tick(board)) {
    drawing += row + '\n';
  }
  return kit::Picture{drawing};
}
