#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "bookmark.hpp"
#include "generation.hpp"

// Remembers its last few generations, so that the player can undo.
class Game {
 public:
  explicit Game(Generation seed) { remember(std::move(seed)); }

  // Plays one tick, and says whether any cell changed.
  bool advance() {
    auto next = current().next();
    const bool has_changed = next != current();
    remember(std::move(next));
    return has_changed;
  }

  void undo() {
    if (history_.size() > 1) {
      history_.pop_back();
    }
  }

  // Valid until the game changes or ends. To keep it longer, take a bookmark.
  const Generation& current() const { return *history_.back(); }
  Bookmark bookmark() const { return Bookmark{history_.back()}; }

 private:
  static constexpr std::size_t remembered = 4;

  void remember(Generation generation) {
    history_.push_back(std::make_shared<Generation>(std::move(generation)));
    if (history_.size() > remembered) {
      history_.erase(history_.begin());
    }
  }

  std::vector<SharedGeneration> history_;
};

inline Generation after(int ticks, Generation generation) {
  for (int tick = 0; tick < ticks; ++tick) {
    generation = generation.next();
  }
  return generation;
}
