#include "board.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

namespace rule_by_rule {
namespace {

// 'O' is alive and '.' is dead. The board is exactly as large as the rows.
using Rows = std::vector<std::string>;

Board drawn(const Rows& rows) {
  auto board = Board(static_cast<Height>(rows.size()), static_cast<Width>(rows.front().size()));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t col = 0; col < rows[row].size(); ++col) {
      board.place({static_cast<Row>(row), static_cast<Column>(col)},
                  rows[row][col] == 'O' ? Cell::alive : Cell::dead);
    }
  }
  return board;
}

Rows rows_of(const Board& board) {
  Rows rows;
  for (int row = 0; board.contains({Row{row}, Column{0}}); ++row) {
    auto& text = rows.emplace_back();
    for (int col = 0; board.contains({Row{row}, Column{col}}); ++col) {
      text += board.is_alive({Row{row}, Column{col}}) ? 'O' : '.';
    }
  }
  return rows;
}

Rows stepped(const Rows& rows) {
  auto board = drawn(rows);
  board.step();
  return rows_of(board);
}

static_assert(std::is_constructible_v<Position, Row, Column>);
static_assert(!std::is_constructible_v<Position, Column, Row>);
static_assert(!std::is_constructible_v<Board, Width, Height>);
static_assert(std::is_invocable_v<std::multiplies<>, Row, Width>);
static_assert(!std::is_invocable_v<std::multiplies<>, Row, Height>);
static_assert(!std::is_invocable_v<std::less<>, Row, Width>);

TEST(ANewBoard, Is200By200AndDead) {
  EXPECT_EQ(rows_of(Board()), Rows(200, std::string(200, '.')));
}

TEST(ANewBoard, NeedsARowAndAColumn) {
  EXPECT_THROW(Board(Height{0}, Width{1}), std::invalid_argument);
  EXPECT_THROW(Board(Height{1}, Width{-1}), std::invalid_argument);
}

TEST(ACellOnTheBoard, CanBeSetAndCleared) {
  auto board = drawn({"O..", "..."});
  board.place({Row{1}, Column{2}}, Cell::alive);
  board.place({Row{0}, Column{0}}, Cell::dead);
  EXPECT_EQ(rows_of(board), (Rows{"...", "..O"}));
}

TEST(ACellOffTheBoard, IsDeadAndCannotBeSet) {
  auto board = Board(Height{2}, Width{2});
  board.place({Row{0}, Column{2}}, Cell::alive);
  board.place({Row{-1}, Column{0}}, Cell::alive);
  EXPECT_FALSE(board.is_alive({Row{0}, Column{2}}));
  EXPECT_EQ(rows_of(board), (Rows{"..", ".."}));
}

TEST(OneStep, KillsCellsWithFewerThanTwoNeighbours) {
  EXPECT_EQ(stepped({"O..OO"}), Rows{"....."});
}

TEST(OneStep, SparesCellsWithTwoOrThreeNeighboursAndGivesBirthAtThree) {
  EXPECT_EQ(stepped({"OO", "O."}), (Rows{"OO", "OO"}));
  EXPECT_EQ(stepped({"OO", "OO"}), (Rows{"OO", "OO"}));
}

TEST(OneStep, KillsACellWithFourNeighbours) {
  EXPECT_EQ(stepped({".O.", "OOO", ".O."}), (Rows{"OOO", "O.O", "OOO"}));
}

TEST(OneStep, GivesNoBirthAtSix) {
  EXPECT_EQ(stepped({"OOO", "...", "OOO"}), (Rows{".O.", "...", ".O."}));
}

TEST(TheBorder, IsCutOffAndNotWrapped) {
  EXPECT_EQ(stepped({"OOO.", "....", "....", "...."}), (Rows{".O..", ".O..", "....", "...."}));
}

TEST(TheBorder, TurnsAGliderIntoABlockInTheCorner) {
  auto board = drawn({".O..", "..O.", "OOO.", "...."});
  board.run(Steps{100});
  EXPECT_EQ(rows_of(board), (Rows{"....", "....", "..OO", "..OO"}));
}

TEST(TheLoop, StopsAfterTheFirstStepThatChangesNothing) {
  auto board = drawn({"OO", "O."});
  EXPECT_EQ(board.run(Steps{100}), Steps{2});
}

TEST(TheLoop, TakesNoStepWhenTheLimitIsZero) {
  auto board = drawn({"O"});
  EXPECT_EQ(board.run(Steps{0}), Steps{0});
  EXPECT_EQ(rows_of(board), Rows{"O"});
}

TEST(TheLoop, RunsAnOscillatorToTheLimit) {
  auto board = drawn({"...", "OOO", "..."});
  EXPECT_EQ(board.run(Steps{5}), Steps{5});
  EXPECT_EQ(rows_of(board), (Rows{".O.", ".O.", ".O."}));
}

}  // namespace
}  // namespace rule_by_rule
