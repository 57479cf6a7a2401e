#include "kit/adapter.hpp"

#include "life.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  auto game = new_game(now.height(), now.width());
  for (const auto [row, column] : now.living()) {
    put(game, {row, column}, true);
  }
  game = tick(game);
  std::string drawing;
  for (const auto& row : game.board.rows) {
    for (const auto& cell : row.cells) {
      drawing += cell.alive ? 'O' : '.';
    }
    drawing += '\n';
  }
  return kit::Picture{drawing};
}
