#include <gtest/gtest.h>

#include "cell.hpp"

TEST(ACell, KnowsWhetherItIsAlive) {
  const Cell alive = Cell::alive();
  const Cell dead = Cell::dead();
  EXPECT_TRUE(alive.is_alive());
  EXPECT_FALSE(dead.is_alive());
}

TEST(Cells, AreEqualWhenTheyAreInTheSameState) {
  EXPECT_TRUE(Cell::alive() == Cell::alive());
  EXPECT_TRUE(Cell::dead() == Cell::dead());
  EXPECT_FALSE(Cell::alive() == Cell::dead());
}
