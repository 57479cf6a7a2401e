#pragma once

#include "simulator/playback/display.hpp"

namespace playback {

enum class Change { none, some };

// Whatever moves on a generation at a time: Life on any engine, or Lenia.
template <typename Picture>
class Game {
 public:
  virtual ~Game() = default;

  virtual void show_on(Display<Picture>& display) const = 0;
  virtual Change advance() = 0;
};

}  // namespace playback
