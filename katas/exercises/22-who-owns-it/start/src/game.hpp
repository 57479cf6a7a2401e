#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "bookmark.hpp"
#include "generation.hpp"

// Remembers its last few generations, so that the player can undo.
class Game {
 public:
  explicit Game(Generation seed) { history_.push_back(std::move(seed)); }

  // Plays one tick, and says whether any cell changed.
  bool advance() {
    const Generation& before = current();
    history_.push_back(before.next());
    const bool has_changed = current() != before;
    if (history_.size() > remembered) {
      history_.erase(history_.begin());
    }
    return has_changed;
  }

  void undo() {
    if (history_.size() > 1) {
      history_.pop_back();
    }
  }

  const Generation& current() const { return history_.back(); }
  Bookmark bookmark() const { return Bookmark{current()}; }

 private:
  static constexpr std::size_t remembered = 4;

  std::vector<Generation> history_;
};

inline const Generation& after(int ticks, const Generation& seed) {
  Game game{seed};
  for (int tick = 0; tick < ticks; ++tick) {
    game.advance();
  }
  return game.current();
}
