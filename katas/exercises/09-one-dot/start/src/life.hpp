#pragma once

#include <cstddef>

#include "model.hpp"

inline Game new_game(int height, int width) {
  Game game{};
  game.board.bounds.rows = {0, height - 1};
  game.board.bounds.columns = {0, width - 1};
  for (int row = 0; row < height; ++row) {
    game.board.rows.emplace_back();
    for (int column = 0; column < width; ++column) {
      game.board.rows.back().cells.push_back({{row, column}, false});
    }
  }
  return game;
}

inline void put(Game& game, Position position, bool alive) {
  const auto row = static_cast<std::size_t>(position.row);
  const auto column = static_cast<std::size_t>(position.column);
  game.board.rows[row].cells[column].alive = alive;
}

inline bool is_alive(const Game& game, int row, int column) {
  if (row < game.board.bounds.rows.first || row > game.board.bounds.rows.last) {
    return false;
  }
  if (column < game.board.bounds.columns.first || column > game.board.bounds.columns.last) {
    return false;
  }
  const auto& cells = game.board.rows[static_cast<std::size_t>(row)].cells;
  return cells[static_cast<std::size_t>(column)].alive;
}

inline int live_neighbours(const Game& game, const Cell& cell) {
  int count = 0;
  for (int row = cell.position.row - 1; row <= cell.position.row + 1; ++row) {
    for (int column = cell.position.column - 1; column <= cell.position.column + 1; ++column) {
      const bool is_itself = row == cell.position.row && column == cell.position.column;
      count += !is_itself && is_alive(game, row, column) ? 1 : 0;
    }
  }
  return count;
}

inline bool lives_next(const Game& game, const Cell& cell) {
  const int neighbours = live_neighbours(game, cell);
  if (cell.alive) {
    return neighbours >= game.rules.survival.first && neighbours <= game.rules.survival.last;
  }
  return neighbours >= game.rules.birth.first && neighbours <= game.rules.birth.last;
}

inline Game tick(const Game& game) {
  Game next = game;
  for (const auto& row : game.board.rows) {
    for (const auto& cell : row.cells) {
      put(next, cell.position, lives_next(game, cell));
    }
  }
  return next;
}
