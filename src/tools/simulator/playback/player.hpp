#pragma once

#include "simulator/playback/display.hpp"
#include "simulator/playback/game.hpp"
#include "simulator/playback/metronome.hpp"

namespace playback {

// Computes, draws, and waits out the rest of the beat, until nobody watches or nothing changes.
template <typename Picture>
class Player {
 public:
  Player(Display<Picture>& display, Metronome metronome)
      : display_(display), metronome_(metronome) {}

  void play(Game<Picture>& game) const {
    Instant beat = metronome_.next_beat();
    do {
      game.show_on(display_);
      metronome_.wait_for(beat);
      beat = metronome_.next_beat();
    } while (display_.is_watched() && game.advance() == Change::some);
  }

 private:
  Display<Picture>& display_;
  Metronome metronome_;
};

}  // namespace playback
