#include "board.hpp"

#include <gmock/gmock.h>

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "game.hpp"

namespace tell_dont_ask {
namespace {

using testing::InSequence;
using testing::NiceMock;
using testing::StrictMock;

class MockCanvas : public Canvas {
 public:
  MOCK_METHOD(void, paint_alive, (int row, int col), (override));
  MOCK_METHOD(void, paint_dead, (int row, int col), (override));
};

class MockSpectator : public Spectator {
 public:
  MOCK_METHOD(void, settled_after, (int steps), (override));
  MOCK_METHOD(void, ran_out_of_steps, (), (override));
};

// 'O' is alive and '.' is dead. The board is exactly as large as the rows.
using Rows = std::vector<std::string>;

Board drawn(const Rows& rows) {
  Board board(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t col = 0; col < rows[row].size(); ++col) {
      board.place(static_cast<int>(row), static_cast<int>(col),
                  rows[row][col] == 'O' ? alive() : dead());
    }
  }
  return board;
}

struct Sketch final : Canvas {
  void paint_alive(int /*row*/, int col) override { mark(col, 'O'); }
  void paint_dead(int /*row*/, int col) override { mark(col, '.'); }

  void mark(int col, char symbol) {
    if (col == 0) {
      rows.emplace_back();
    }
    rows.back() += symbol;
  }

  Rows rows;
};

Rows rows_of(const Board& board) {
  Sketch sketch;
  board.paint(sketch);
  return sketch.rows;
}

Rows stepped(const Rows& rows, int steps = 1) {
  auto board = drawn(rows);
  NiceMock<MockSpectator> spectator;
  Game{}.run(board, steps, spectator);
  return rows_of(board);
}

TEST(ANewBoard, Is200By200AndDead) {
  EXPECT_EQ(rows_of(Board()), Rows(200, std::string(200, '.')));
}

TEST(ANewBoard, NeedsARowAndAColumn) {
  EXPECT_THROW(Board(0, 1), std::invalid_argument);
  EXPECT_THROW(Board(1, -1), std::invalid_argument);
}

TEST(ABoard, PaintsEveryCellInReadingOrder) {
  StrictMock<MockCanvas> canvas;
  const InSequence in_order;
  EXPECT_CALL(canvas, paint_dead(0, 0));
  EXPECT_CALL(canvas, paint_alive(0, 1));
  EXPECT_CALL(canvas, paint_dead(1, 0));
  EXPECT_CALL(canvas, paint_dead(1, 1));
  drawn({".O", ".."}).paint(canvas);
}

TEST(ACellOnTheBoard, CanBeSetAndCleared) {
  auto board = drawn({"O..", "..."});
  board.place(1, 2, alive());
  board.place(0, 0, dead());
  EXPECT_EQ(rows_of(board), (Rows{"...", "..O"}));
}

TEST(ACellOffTheBoard, CannotBeSet) {
  Board board{2, 2};
  board.place(0, 2, alive());
  board.place(-1, 0, alive());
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
  EXPECT_EQ(stepped({".O..", "..O.", "OOO.", "...."}, 100), (Rows{"....", "....", "..OO", "..OO"}));
}

TEST(TheLoop, StopsAfterTheFirstStepThatChangesNothing) {
  auto board = drawn({"OO", "O."});
  StrictMock<MockSpectator> spectator;
  EXPECT_CALL(spectator, settled_after(2));
  Game{}.run(board, 100, spectator);
}

TEST(TheLoop, RunsAnOscillatorToTheLimit) {
  auto board = drawn({"...", "OOO", "..."});
  StrictMock<MockSpectator> spectator;
  EXPECT_CALL(spectator, ran_out_of_steps());
  Game{}.run(board, 5, spectator);
  EXPECT_EQ(rows_of(board), (Rows{".O.", ".O.", ".O."}));
}

TEST(TheLoop, CanSettleOnItsVeryLastStep) {
  auto board = drawn({"OO", "O."});
  StrictMock<MockSpectator> spectator;
  EXPECT_CALL(spectator, settled_after(2));
  Game{}.run(board, 2, spectator);
}

}  // namespace
}  // namespace tell_dont_ask
