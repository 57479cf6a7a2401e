// The sanitizer stops the program at the first bad read, so you meet these one at a time.
#include <gtest/gtest.h>

#include <type_traits>
#include <vector>

#include "game.hpp"
#include "window.hpp"

namespace {

// The two phases of a blinker.
Generation across() {
  return Generation{{{1, 0}, {1, 1}, {1, 2}}};
}

Generation upright() {
  return Generation{{{0, 1}, {1, 1}, {2, 1}}};
}

void play(Game& game, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    game.advance();
  }
}

TEST(AGame, SaysWhetherATickChangedAnything) {
  Game blinker{across()};
  Game block{Generation{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}};

  for (int tick = 0; tick < 10; ++tick) {
    EXPECT_TRUE(blinker.advance());
    EXPECT_FALSE(block.advance());
  }
}

TEST(AGame, UndoesItsLastThreeTicksAndForgetsTheRest) {
  Game game{across()};
  play(game, 20);
  EXPECT_EQ(Generation::in_memory(), 4);

  game.undo();
  game.undo();
  game.undo();
  EXPECT_TRUE(game.current() == upright());
}

TEST(AGame, IsNotChangedByPlayingACopy) {
  const Game original{across()};
  Game copy = original;
  play(copy, 5);

  EXPECT_TRUE(copy.current() == upright());
  EXPECT_TRUE(original.current() == across());
}

TEST(LookingAhead, GivesAGenerationThatTheCallerCanKeep) {
  const auto& first = after(1, across());
  const auto& second = after(2, across());

  EXPECT_TRUE(first == upright());
  EXPECT_TRUE(second == across());
}

TEST(ABookmark, StaysAsItWasWhileTheGameGoesOn) {
  Game game{across()};
  const auto bookmark = game.bookmark();
  play(game, 9);

  EXPECT_EQ(Window(bookmark.generation(), 1).drawn(3), "OOO");
}

TEST(ABookmark, LivesLongerThanItsGame) {
  const auto bookmark = Game{across()}.bookmark();

  EXPECT_EQ(Window(bookmark.generation(), 1).drawn(3), "OOO");
}

TEST(ABookmark, DoesNotCopyItsGeneration) {
  const Game game{across()};
  const std::vector<Bookmark> bookmarks{game.bookmark(), game.bookmark(), game.bookmark()};

  EXPECT_EQ(Generation::in_memory(), 1);
}

TEST(ABookmark, KeepsOnlyItsOwnGenerationAndOnlyWhileItLives) {
  std::vector<Bookmark> bookmarks;
  {
    Game game{across()};
    play(game, 9);
    bookmarks.push_back(game.bookmark());
  }
  EXPECT_EQ(Generation::in_memory(), 1);

  bookmarks.clear();
  EXPECT_EQ(Generation::in_memory(), 0);
}

TEST(AWindow, BorrowsItsGeneration) {
  const auto generation = upright();
  const Window window{generation, 0};

  EXPECT_EQ(window.drawn(3), ".O.");
  EXPECT_EQ(Generation::in_memory(), 1);
}

// `const Window window{game.current().next(), 0};` would dangle from the next line on.
TEST(AWindow, CannotBeMadeFromATemporary) {
  EXPECT_TRUE((std::is_constructible_v<Window, const Generation&, int>));
  EXPECT_FALSE((std::is_constructible_v<Window, Generation, int>));
}

}  // namespace
