#include "cell.hpp"

#include <gmock/gmock.h>

namespace tell_dont_ask {
namespace {

using testing::StrictMock;

class MockNeighbour : public Neighbour {
 public:
  MOCK_METHOD(void, notice_life, (), (override));
};

class MockListener : public ChangeListener {
 public:
  MOCK_METHOD(void, cell_changed, (), (override));
};

void tell_of_life(Neighbour& neighbour, int times) {
  for (int told = 0; told < times; ++told) {
    neighbour.notice_life();
  }
}

TEST(TheLiveState, MakesItselfKnown) {
  StrictMock<MockNeighbour> neighbour;
  EXPECT_CALL(neighbour, notice_life());
  alive().announce_to(neighbour);
}

TEST(TheDeadState, KeepsQuiet) {
  StrictMock<MockNeighbour> neighbour;
  EXPECT_CALL(neighbour, notice_life()).Times(0);
  dead().announce_to(neighbour);
}

TEST(ALiveCell, TellsEveryNeighbourThatItHasMet) {
  StrictMock<MockNeighbour> left;
  StrictMock<MockNeighbour> right;
  Cell cell;
  cell.become(alive());
  cell.meet(left);
  cell.meet(right);
  EXPECT_CALL(left, notice_life());
  EXPECT_CALL(right, notice_life());
  cell.announce();
}

TEST(ADeadCell, ChangesWhenToldOfThreeLives) {
  Cell cell;
  tell_of_life(cell, 3);
  StrictMock<MockListener> listener;
  EXPECT_CALL(listener, cell_changed());
  cell.advance(listener);
}

TEST(ADeadCell, ForgetsWhatItHeardInEarlierSteps) {
  StrictMock<MockListener> listener;
  EXPECT_CALL(listener, cell_changed()).Times(0);
  Cell cell;
  tell_of_life(cell, 2);
  cell.advance(listener);
  tell_of_life(cell, 1);
  cell.advance(listener);
}

}  // namespace
}  // namespace tell_dont_ask
