#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "drawing.hpp"
#include "reference.hpp"

namespace contract {

using Advance = std::function<Cells(const Cells& seed, Board board, int ticks)>;

struct Trial {
  std::string name;
  Cells seed;
  Board board;
  int ticks;
};

using Trials = std::vector<Trial>;

inline testing::AssertionResult ends_with(const Cells& expected, const Advance& advance,
                                          const Trial& trial) {
  const auto actual = advance(trial.seed, trial.board, trial.ticks);
  if (actual == expected) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << "\n"
         << trial.name << "\n  on a board of " << trial.board.rows << " rows and "
         << trial.board.columns << " columns, after " << trial.ticks
         << (trial.ticks == 1 ? " tick" : " ticks") << drawing_of(trial.seed, expected, actual);
}

// On a fixed board, a seed loses what does not fit. A board that wraps is at least 3 by 3.
inline Trials fitted(Trials trials, Edge edge) {
  for (auto& trial : trials) {
    const auto board = trial.board = fixed_board().value_or(trial.board);
    std::erase_if(trial.seed,
                  [&](Point at) { return at.row >= board.rows || at.column >= board.columns; });
  }
  std::erase_if(trials, [&](const Trial& trial) {
    return edge == Edge::joined && std::min(trial.board.rows, trial.board.columns) < 3;
  });
  return trials;
}

inline testing::AssertionResult agree(const Advance& advance, const Reference& reference,
                                      const Trials& trials) {
  for (const auto& trial : fitted(trials, reference.edge)) {
    if (auto result = ends_with(reference(trial.seed, trial.board, trial.ticks), advance, trial);
        !result) {
      return result;
    }
  }
  return testing::AssertionSuccess();
}

// Every way to fill a cell and its eight neighbours, away from the border.
inline Trials every_patch() {
  Trials trials;
  for (unsigned bits = 0; bits < 512; ++bits) {
    std::string picture = "... ... ...";
    for (unsigned index = 0; index < 9; ++index) {
      picture[index + (index / 3)] = (bits >> index & 1U) != 0 ? 'O' : '.';
    }
    trials.push_back({"the patch " + picture, drawn(picture, {1, 1}), {5, 5}, 1});
  }
  return trials;
}

// Some boards are longer than a machine word has bits.
inline Trials soups() {
  Trials trials;
  std::uint32_t number = 0;
  for (const Board usual : {Board{3, 3}, {4, 7}, {16, 16}, {5, 70}, {70, 5}}) {
    const auto board = fixed_board().value_or(usual);
    for (const int ticks : {0, 1, 2, 7, 16}) {
      ++number;
      trials.push_back({"soup " + std::to_string(number), soup(board, number), board, ticks});
    }
  }
  return trials;
}

inline Trials on_each_border() {
  constexpr Board board{7, 9};
  return {{"a blinker along the top", drawn("OOO", {0, 3}), board, 1},
          {"a blinker along the bottom", drawn("OOO", {6, 3}), board, 1},
          {"a blinker along the left", drawn("O O O", {2, 0}), board, 1},
          {"a blinker along the right", drawn("O O O", {2, 8}), board, 1},
          {"a blinker that has been over the top", drawn("OOO", {0, 3}), board, 2},
          {"a board of one row", drawn("OOOO"), {1, 4}, 1},
          {"a board of one column", drawn("O O O O"), {4, 1}, 1},
          {"a board of one cell", drawn("O"), {1, 1}, 1}};
}

inline Trials in_each_corner() {
  constexpr Board board{7, 9};
  return {{"a block is born at the top left", drawn(".O OO", {0, 0}), board, 2},
          {"a block is born at the top right", drawn("O. OO", {0, 7}), board, 2},
          {"a block is born at the bottom left", drawn("OO .O", {5, 0}), board, 2},
          {"a block is born at the bottom right", drawn("OO O.", {5, 7}), board, 2}};
}

// In a bounded design each of these crashes into a corner. Short flights come first, because under
// a wrong rule a long one may fill the plane and never end.
inline Trials long_flights() {
  Trials trials;
  for (const int ticks : {4, 40, 600}) {
    for (const std::string glider : {".O. ..O OOO", ".O. O.. OOO", "OOO ..O .O.", "OOO O.. .O."}) {
      trials.push_back({"the glider " + glider, drawn(glider, {3, 3}), {9, 9}, ticks});
    }
  }
  return trials;
}

inline Trials far_from_the_origin(design::Extent extent) {
  const int side = extent == design::Extent::unbounded ? 1'000'000'000 : Board{}.rows;
  return {{"a glider far from the origin",
           drawn(".O. ..O OOO", {side - 4, side - 4}),
           {side, side},
           4}};
}

}  // namespace contract
